import { type Dirent, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { isWithin } from "../../policy/controls.ts";

const MAX_LINKS = 40;

export interface Trail {
  readonly real: string;
  /** Where each link on the way is. */
  readonly links: readonly string[];
}

/** The way to a file, or nothing if it is missing or any step is in `unsafe`, where a sandbox could redirect it. */
export function follow(path: string, unsafe: readonly string[]): Trail | undefined {
  const links: string[] = [];
  const ahead = path.split("/");
  let real = "/";
  try {
    for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
      const next = join(real, name);
      if (next === real) continue;
      if (isWithin(unsafe, next) || links.length > MAX_LINKS) return undefined;
      if (lstatSync(next).isSymbolicLink()) {
        const target = readlinkSync(next);
        links.push(next);
        ahead.unshift(...target.split("/"));
        if (isAbsolute(target)) real = "/";
      } else real = next;
    }
  } catch {
    return undefined;
  }
  return { real, links };
}

/** Empty for what is no folder, or is closed to this user and so to a sandbox. */
export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Without those that another covers. */
export function outermost(paths: Iterable<string>): string[] {
  const kept: string[] = [];
  for (const path of [...paths].sort()) if (!isWithin(kept, path)) kept.push(path);
  return kept;
}
