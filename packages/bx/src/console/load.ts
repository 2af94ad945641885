import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { BoxError } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { personName } from "../services/review.ts";
import type { OpenConsole } from "./open.ts";

/** The console is a bundle of its own, and a large one, so only what shows it pays for it. */
export async function loadConsole(
  home: Home,
  port: number,
  tell: (line: string) => void,
): Promise<OpenConsole> {
  const file = pathToFileURL(createRequire(import.meta.url).resolve("#console"));
  const bundle: typeof import("./open.ts") = await import(file.href);
  return bundle.openConsole({ home, port, person: personName(), tell }).catch((error: unknown) => {
    // That bundle has its own copy of the class.
    throw error instanceof bundle.BoxError ? new BoxError(error.code, error.message) : error;
  });
}
