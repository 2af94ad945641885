// Law 9 for new files, which no mount can prevent: what would run outside is renamed so that it does not.
import { chmodSync, lstatSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { isWithin } from "../../policy/controls.ts";
import { Folder } from "../../tools/files/folder.ts";
import type { View } from "../contract.ts";
import { isConfig, namedBy } from "./git-files.ts";
import { type Harm, harmToGit, isGitControl } from "./git-vetting.ts";
import { above, isUnderAny, statOf } from "./paths.ts";
import { runsLaterIn } from "./runs-later.ts";

const ALREADY_ASIDE = /\.set-aside(?:\.\d+)?$/;

type Started = Pick<View, "writable" | "readOnly" | "inodes">;

/** What is hidden or read-only now, and has no such mount in the sandbox that started with `started`. */
export function newlyExposed(started: View, now: View): { secrets: string[]; controls: string[] } {
  const lacking = (paths: readonly string[], mounts: readonly string[]): string[] => {
    const holding = new Set(mounts.filter((path) => started.inodes.get(path) === inodeNow(path, now)));
    return paths.filter((path) => !holding.has(path) && !isUnderAny(holding, path));
  };
  if (started === now) return { secrets: [], controls: [] };
  return {
    secrets: lacking(now.hidden, started.hidden),
    controls: lacking(now.readOnly, [...started.readOnly, ...started.hidden]),
  };
}

/** Returns the new names. Throws `io_error`, after it has tried them all, if one could not be renamed. */
export function setAside(started: Started, now: View): string[] {
  if (started.inodes === now.inodes) return [];
  const locked = new Set(started.readOnly);
  const parents = new Set(started.inodes.keys().map((path) => dirname(path)));
  // A mount is on a name in a folder. While both are the same, only the host can have replaced the file.
  const seat = (path: string, { inodes }: Started): string =>
    `${inodes.get(dirname(path)) ?? dirname(path)}/${basename(path)}`;
  const seats = new Set(
    started.inodes
      .keys()
      .filter((path) => locked.has(path) || !parents.has(path))
      .map((path) => seat(path, started)),
  );
  const isSame = (path: string): boolean => started.inodes.get(path) === inodeNow(path, now);
  const isNew = (path: string): boolean => {
    const inLocked = above(path).some((folder) => locked.has(folder) && isSame(folder));
    if (inLocked && !started.inodes.has(path)) return false;
    // No mount holds a link, so either side may have changed one.
    if ([started, now].some(({ inodes }) => (inodes.get(path) ?? 0) < 0)) return !isSame(path);
    return !inLocked && !seats.has(seat(path, now));
  };
  return sweep(started.writable, now, isNew, isSame);
}

/** The same after a crash. It cannot tell the person's changes since `sinceMs` from the sandbox's. */
export function setAsideSince(writable: readonly string[], sinceMs: number, now: View): string[] {
  const changed = (path: string): boolean => (statOf(path)?.ctimeMs ?? 0) >= sinceMs;
  const isNew = (path: string): boolean => changed(path) || changed(firstLink(path, writable) ?? path);
  return sweep(writable, now, isNew, (path) => !changed(path));
}

function inodeNow(path: string, now: View): number | undefined {
  return now.inodes.get(path) ?? statOf(path)?.ino;
}

function sweep(
  writable: readonly string[],
  now: View,
  isNew: (path: string) => boolean,
  isSame: (path: string) => boolean,
): string[] {
  const paths = [...now.inodes.keys()].filter((path) => isWithin(writable, dirname(path))).sort();
  const fresh = paths.filter((path) => !ALREADY_ASIDE.test(path) && isNew(path));
  if (fresh.length === 0) return [];
  const configs = paths.filter((path) => isConfig(path) && isSame(path) && isGitControl(path));
  const named = new Set(configs.flatMap((config) => namedBy(config)));
  const names: string[] = [];
  const failures: string[] = [];
  for (const path of fresh) {
    try {
      const runs = named.has(path) || writable.some((root) => runsLaterIn(root, path));
      const harm = runs ? {} : harmToGit(path, now);
      if (harm) names.push(rename(firstLink(path, writable) ?? path, harm));
    } catch (error) {
      if (statOf(path)) failures.push(`${path} (${messageOf(error)})`);
    }
  }
  if (failures.length === 0) return names;
  const fix = "look at it before you run git or an editor there";
  throw new BoxError("io_error", `could not set aside ${failures.join(", ")}, which a sandbox made; ${fix}`);
}

function firstLink(path: string, writable: readonly string[]): string | undefined {
  return [path, ...above(path)].findLast(
    (one) => isWithin(writable, dirname(one)) && statOf(one)?.isSymbolicLink(),
  );
}

function rename(path: string, { keep }: Harm): string {
  using folder = Folder.open(dirname(path));
  const name = basename(path);
  let aside = `${name}.set-aside`;
  for (let number = 2; lstatSync(folder.address(aside), { throwIfNoEntry: false }); number++)
    aside = `${name}.set-aside.${number}`;
  const move = (): void => renameSync(folder.address(name), folder.address(aside));
  try {
    move();
  } catch (error) {
    if (errnoOf(error) !== "EACCES") throw error;
    // A sandbox runs as the folder's owner, and can take away the right to write it.
    chmodSync(folder.address("."), statSync(folder.address(".")).mode | 0o700);
    move();
  }
  if (keep !== undefined) writeFileSync(folder.address(name), keep, { flag: "wx" });
  return folder.pathOf(aside);
}
