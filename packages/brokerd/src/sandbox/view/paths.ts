import { lstatSync, readdirSync, type Stats } from "node:fs";
import { dirname } from "node:path";
import { ANY_DEPTH, type Step } from "../../policy/pattern-tree.ts";
import { Folder, nameOf, type OpenFile } from "../../tools/files/folder.ts";

/** The clock that stamps files runs up to a tick behind ours. */
export const TICK_MS = 10;

/** Nothing for a path that is gone or out of reach: a live sandbox can make it either at any moment. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Tells a file from the one that replaces it. An inode would not, since a freed one is often the next to be used. */
export function identityAt(path: string): number | undefined {
  const stats = statOf(path);
  return stats && (stats.ino % 2 ** 32) + (stats.birthtimeMs || (stats.isFile() ? stats.ctimeMs : 0));
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // A file, or a closed folder, shows none.
    return [];
  }
}

/** A regular file of at most this size, reached through no link. Nothing for anything else. */
export function openPlain(path: string, maxBytes: number): OpenFile | undefined {
  try {
    using folder = Folder.open(dirname(path));
    const file = folder.openFile(nameOf(path));
    if (file.stats.size <= maxBytes) return file;
    file[Symbol.dispose]();
  } catch {
    // Each caller takes the safe side for a file that it cannot read.
  }
  return undefined;
}

/** The folders above a path, nearest first, without `/`. */
export function above(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
    folders.push(path.slice(0, end));
  return folders;
}

export function isUnderAny(folders: ReadonlySet<string>, path: string): boolean {
  return above(path).some((folder) => folders.has(folder));
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}

/** Whether a pattern covers all of a path, could match only something under it, or neither. */
export function bearing(steps: readonly Step[], path: string): "all" | "part" | "none" {
  const end = steps.findLastIndex((step) => step !== ANY_DEPTH) + 1;
  let places = new Set([0]);
  for (const segment of segmentsOf(path)) {
    if (places.has(end)) return "all";
    const next = new Set<number>();
    for (const at of places) {
      const step = steps[at];
      if (step === ANY_DEPTH) {
        next.add(at);
        places.add(at + 1);
      } else if (typeof step === "string" ? step === segment : step?.test(segment)) next.add(at + 1);
    }
    if (next.size === 0) return "none";
    places = next;
  }
  return places.has(end) ? "all" : "part";
}
