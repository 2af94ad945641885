// Puts what PGlite needs at run time in the folder given, with an empty database: making one takes it seconds.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { optimiseOnlyHotCode } from "../src/embedded/tiering.ts";

const [folder = "."] = process.argv.slice(2);
const library = dirname(fileURLToPath(import.meta.resolve("@electric-sql/pglite")));
const build = createHash("sha256").update(await readFile(join(library, "pglite.wasm")));
const cached = join(import.meta.dirname, `../node_modules/.cache/empty-${build.digest("hex")}.tar.gz`);

if (!existsSync(cached)) {
  optimiseOnlyHotCode();
  const { PGlite } = await import("@electric-sql/pglite");
  await using client = await PGlite.create();
  const dump = await client.dumpDataDir("gzip");
  mkdirSync(dirname(cached), { recursive: true });
  writeFileSync(`${cached}.${process.pid}`, await dump.bytes());
  renameSync(`${cached}.${process.pid}`, cached);
}

/** A console that is starting meanwhile finds the old file or the new. */
function install(from: string, name: string): void {
  const part = join(folder, `${name}.${process.pid}`);
  copyFileSync(from, part);
  renameSync(part, join(folder, name));
}

mkdirSync(folder, { recursive: true });
install(cached, "empty.tar.gz");
for (const name of ["pglite.wasm", "pglite.data"]) install(join(library, name), name);
