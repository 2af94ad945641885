import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { errnoOf } from "@boxmaker/bxcore";

const MAX_LINKS = 40;

/**
 * Where the kernel would take an absolute path, also when its end does not exist yet.
 * A link that points at nothing is followed too: writing through it would create its target.
 */
export function realPath(path: string, linksLeft: number = MAX_LINKS): string {
  if (path === "/") return path;
  const missing: string[] = [];
  // Asked first, because a failed `realpath` throws and a throw costs more than the rest of a decision.
  let known = path;
  for (; !existsSync(known); known = dirname(known)) {
    if (isLink(known)) {
      if (linksLeft === 0) throw Object.assign(new Error("too many links"), { code: "ELOOP" });
      const target = readlinkSync(known);
      const from = isAbsolute(target) ? [] : [dirname(known)];
      return realPath([...from, target, ...missing].join("/"), linksLeft - 1);
    }
    if (basename(known) === "..") throw new Error('".." follows a folder that does not exist');
    missing.unshift(basename(known));
  }
  const real = realpathSync.native(known);
  return missing.length === 0 ? real : join(real, ...missing);
}

export function isLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch (error) {
    // Whatever is behind a closed folder, a file or a loop of links cannot be opened either.
    // A name that is too long fails only in a folder that exists, which the error must not give away.
    if (["ENOTDIR", "EACCES", "ELOOP", "ENAMETOOLONG"].includes(errnoOf(error) ?? "")) return false;
    throw error;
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
