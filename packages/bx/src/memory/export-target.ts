import { fstatSync, statSync } from "node:fs";
import { realpath, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { BoxError } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";

export const OWNER_ONLY = 0o600;
const STANDARD_OUTPUT = 1;

/** The real path of the regular file that is to take an export. One that is missing is made, empty. */
export async function namedTarget(given: string): Promise<string> {
  const stats = statSync(given, { throwIfNoEntry: false });
  if (stats?.isFile() === false) {
    throw new BoxError("wrong_file_type", `${given} is not a regular file; leave it out to print the notes`);
  }
  const file = stats ? await realpath(given) : join(await realpath(dirname(given)), basename(given));
  await refuseInHome(file);
  // "wx" fails on a link to nothing, which would make a file in a place that was not checked.
  if (!stats) await writeFile(file, "", { flag: "wx", mode: OWNER_ONLY });
  return file;
}

/** The real path of the file that standard output goes to, where the system can say. */
export async function redirectedTarget(): Promise<string | undefined> {
  if (!fstatSync(STANDARD_OUTPUT).isFile()) return undefined;
  const file = await realpath(`/proc/self/fd/${STANDARD_OUTPUT}`).catch(() => undefined);
  if (file) await refuseInHome(file);
  return file;
}

/** Notes written there could replace the log or the grants, or become the trusted identity. */
async function refuseInHome(file: string): Promise<void> {
  // A part of the home may be a link to somewhere else, and one that is missing has no other name.
  const parts = Object.values(locateHome()).map((part: string) => realpath(part).catch(() => part));
  if ((await Promise.all(parts)).some((part) => `${file}/`.startsWith(`${part}/`))) {
    throw usageError(`${file} is inside Boxmaker's home; export to a file outside it`);
  }
}
