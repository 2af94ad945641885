import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** Of ASCII, only these three have a twin elsewhere in Unicode. */
const HAS_TWIN = /[K;`\P{ASCII}]/u;

/** For a name that is missing, the filesystem server opens one that Unicode holds to be the same. */
export function equivalentPath(path: string): string {
  if (!HAS_TWIN.test(path) || existsSync(path)) return path;
  const folder = equivalentPath(dirname(path));
  const name = basename(path);
  const exact = join(folder, name);
  if (!HAS_TWIN.test(name) || existsSync(exact)) return exact;
  const wanted = name.normalize("NFC");
  return join(folder, namesIn(folder).find((other) => other.normalize("NFC") === wanted) ?? name);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // The server cannot list it either.
    return [];
  }
}
