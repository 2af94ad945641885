import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Home, writeDurably } from "@boxmaker/servicekit";

/** What binds a signature to this home. A new one only voids signatures that have not been handed in. */
export function machineId(home: Home): string {
  return lastingId(join(home.root, "machine-id"));
}

/** A random id that a file keeps. */
export function lastingId(file: string): string {
  const known = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (known !== "") return known;
  const id = randomUUID();
  writeDurably(file, `${id}\n`);
  return id;
}
