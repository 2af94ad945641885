// Gemini CLI mends a path before it opens it. Whatever it would mend is refused, so that what is decided is opened.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { usageError } from "../../exit.ts";
import { absolute } from "./calls.ts";

function refused(given: string, why: string): Error {
  return usageError(`Gemini CLI might not open ${given} as it is spelled, since ${why}`);
}

export function geminiPath(given: string, cwd: string): string {
  const path = absolute(given, cwd);
  if (/%[0-9a-f]{2}|\0/i.test(path))
    throw refused(given, "it decodes %XX and drops NUL; give the path without them");
  return path;
}

/** With `searched`, the tool looks through the project for a file that is not where the path says. */
export function geminiFile(given: string, cwd: string, searched: boolean): string {
  const path = geminiPath(given, cwd);
  if (given.startsWith("/")) return path;
  if (process.env.GEMINI_CLI_IDE_SERVER_PORT)
    throw refused(given, "in an editor it starts from the open file's project; give the full path");
  if (given.startsWith("@") && !existsSync(absolute(given.split("/", 1)[0] as string, cwd)))
    throw refused(given, "it drops a leading @; give the full path");
  if (searched && !existsSync(path)) throw refused(given, "there is no such file; give the full path");
  return path;
}

/** Its globs ignore case, in their plain parts too. */
export function refuseOtherCase(path: string): void {
  let missing = path;
  if (existsSync(missing)) return;
  while (!existsSync(dirname(missing))) missing = dirname(missing);
  const name = basename(missing).toLowerCase();
  const twin = namesIn(dirname(missing)).find((other) => other.toLowerCase() === name);
  if (twin !== undefined && twin !== basename(missing))
    throw refused(path, "it ignores case; give each name as it is listed");
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It cannot list it either.
    return [];
  }
}
