// One folder's entries, reduced to the few that matter to a view.
import { accessSync, constants, type Dirent, opendirSync, type Stats } from "node:fs";
import { BoxError, CLEAN, errnoOf, join, type Label } from "@boxmaker/bxcore";
import type { Pace } from "../../pace.ts";
import { isCredential } from "../../policy/credentials.ts";
import { isGitConfig } from "../../tools/text/git-token.ts";
import { isConfig } from "./git-files.ts";
import type { Judge } from "./judge.ts";
import { statOf } from "./paths.ts";
import { GIT_CONTROLS, IN_GIT, runsLater } from "./runs-later.ts";

export const MAX_ENTRIES = 1_000_000;
/** No system refuses a path this short, at up to four bytes for each character. */
const SAFE_PATH_CHARS = 250;

/** Installed packages and git's objects: vast, and full of harmless files that are named like keys. */
const BULK = /\/(?:node_modules|site-packages|\.git\/(?:modules\/.+\/)?objects)$/;
/** A branch may be called `fix-token`. */
const REF = /\/\.git\/(?:.+\/)?refs\//;
const GIT_NAMES = new Set(["head", "objects", "refs", ...GIT_CONTROLS]);

export interface Place {
  readonly path: string;
  readonly bulk: boolean;
}

export interface Findings {
  readonly folders: Place[];
  readonly hidden: string[];
  readonly readOnly: string[];
  /** Files that are named like credentials. */
  readonly credentials: string[];
  readonly links: string[];
  /** Copies of git's configuration, such as one that was set aside. They keep its tokens. */
  readonly configCopies: string[];
  /** Set for a git folder: those of `GIT_CONTROLS` that it has. */
  git: string[] | undefined;
  label: Label;
}

export function noFindings(): Findings {
  return {
    folders: [],
    hidden: [],
    readOnly: [],
    credentials: [],
    links: [],
    configCopies: [],
    git: undefined,
    label: CLEAN,
  };
}

export function tooManyEntries(path: string): BoxError {
  const limit = `a sandbox's folders may hold ${MAX_ENTRIES} entries, and the count passed that at ${path}`;
  return new BoxError("too_large", `${limit}; narrow the grants' paths, or deny read_file on a large folder`);
}

export async function list(
  place: Place,
  judge: Judge,
  pace: Pace,
): Promise<{ found: Findings; entries: number }> {
  const found = noFindings();
  const gitNames = new Map<string, string>();
  const locked = judge.forbidsWriting(place.path);
  let entries = 0;
  try {
    accessSync(place.path, constants.R_OK | constants.X_OK);
    using folder = opendirSync(place.path, { bufferSize: 256 });
    for (let entry = folder.readSync(); entry; entry = folder.readSync()) {
      if (++entries > MAX_ENTRIES) throw tooManyEntries(place.path);
      const path = `${place.path}/${entry.name}`;
      if (GIT_NAMES.has(entry.name.toLowerCase())) gitNames.set(entry.name.toLowerCase(), path);
      const matters = note(found, { path, bulk: place.bulk }, entry, judge, locked);
      // A name that is not UTF-8, or a path that is too long, can be neither listed nor masked.
      if (matters && (entry.name.includes("\ufffd") || path.length > SAFE_PATH_CHARS) && !statOf(path))
        return { found: closed(place), entries };
      if (pace.due) await pace.rest();
    }
  } catch (error) {
    const errno = errnoOf(error);
    if (errno === "ENOENT" || errno === "ENOTDIR" || errno === "ELOOP")
      return { found: noFindings(), entries };
    if (errno === "EACCES" || errno === "EPERM") return { found: closed(place), entries };
    throw error;
  }
  // Git knows its folders by their content, whatever they are called.
  const has = (name: string): boolean => gitNames.has(name);
  const isGit = has("head") && (has("commondir") || (has("objects") && has("refs")));
  if (isGit || /\/\.git$/i.test(place.path))
    found.git = GIT_CONTROLS.flatMap((name) => gitNames.get(name) ?? []);
  return { found, entries };
}

/** What cannot be looked into is hidden whole, for a sandbox could open it up again. */
function closed({ path }: Place): Findings {
  return { ...noFindings(), hidden: [path] };
}

/** Judges one entry. Returns whether it is more than a plain, visible file. */
export function note(
  found: Findings,
  { path, bulk }: Place,
  kind: Dirent | Stats,
  judge: Judge,
  parentLocked: boolean,
): boolean {
  const label = judge.labelOf(path);
  if (kind.isSymbolicLink()) {
    if (!bulk || !label) found.links.push(path);
    return false;
  }
  const isFolder = kind.isDirectory();
  const credential = !bulk && isCredential(path) && !REF.test(path);
  if (!label || kind.isSocket() || (credential && isFolder && judge.class !== "secret")) {
    found.hidden.push(path);
    return true;
  }
  found.label = join(found.label, label);
  if (credential && !isFolder) found.credentials.push(path);
  if (!isFolder && IN_GIT.test(path) && isGitConfig(path) && !isConfig(path)) found.configCopies.push(path);

  const control = !bulk && (runsLater(path) || (!isFolder && IN_GIT.test(path.slice(-"/.git".length))));
  const locked = (control || (!parentLocked && judge.forbidsWriting(path))) && judge.isWritable(path);
  if (locked) found.readOnly.push(path);
  if (isFolder) {
    const inner = { path, bulk: bulk || BULK.test(path) };
    if (!inner.bulk || judge.restrictsInside(path)) found.folders.push(inner);
    else found.label = join(found.label, judge.labelInside(path));
  }
  return isFolder || credential || locked;
}
