import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { errnoOf } from "@boxmaker/bxcore";

const MAX_LINKS = 40;

/**
 * Where the kernel would take an absolute path, also when its end does not exist yet.
 * A link that points at nothing is followed too: writing through it would create its target.
 */
export function realPath(path: string, linksLeft: number = MAX_LINKS): string {
  const missing: string[] = [];
  for (let known = path; ; known = dirname(known)) {
    try {
      return join(realpathSync.native(known), ...missing);
    } catch (error) {
      if (!["ENOENT", "ENOTDIR", "EACCES"].includes(errnoOf(error) ?? "") || linksLeft === 0) throw error;
      if (errnoOf(error) === "ENOENT" && lstatSync(known, { throwIfNoEntry: false })?.isSymbolicLink()) {
        const target = readlinkSync(known);
        const from = isAbsolute(target) ? [] : [dirname(known)];
        return realPath([...from, target, ...missing].join("/"), linksLeft - 1);
      }
    }
    if (basename(known) === "..") throw new Error('".." follows a folder that does not exist');
    missing.unshift(basename(known));
  }
}

/** As `realPath`, for a place that a person named: one that cannot be resolved stands as it is written. */
export function realPathOrSame(path: string): string {
  try {
    return realPath(path);
  } catch {
    return path;
  }
}
