// Law 9 for new files, which no mount can prevent: what would run outside is renamed so that it does not.
import { basename, dirname } from "node:path";
import { isWithin } from "../../policy/controls.ts";
import type { View } from "../contract.ts";
import { putBack } from "./copy.ts";
import { isConfig, namedBy } from "./git-files.ts";
import { type Harm, harmToGit, isGitControl } from "./git-vetting.ts";
import { above, identityAt, isUnderAny, statOf } from "./paths.ts";
import { runsLater, runsLaterIn } from "./runs-later.ts";
import { ALREADY_ASIDE, moveAside, moveEach } from "./set-aside.ts";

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

interface Exceptions {
  /** It has been seen to already. */
  readonly isVetted?: (path: string) => boolean;
  /** Asked of a new protected name below the top of the workspace. */
  readonly mayStay?: (path: string) => boolean;
}

/** Returns the new names. */
export function setAside(
  started: Started,
  now: View,
  { isVetted = () => false, mayStay = () => false }: Exceptions = {},
): string[] {
  if (started.inodes === now.inodes) return [];
  const locked = new Set(started.readOnly);
  const parents = new Set(started.inodes.keys().map((path) => dirname(path)));
  // A mount is on a name in a folder. It moves with the folder, and holds while the file is the same.
  const seat = (path: string, { inodes }: Started): string =>
    `${inodes.get(dirname(path)) ?? dirname(path)}/${basename(path)} ${inodes.get(path)}`;
  const seats = new Set(
    started.inodes
      .keys()
      .filter((path) => locked.has(path) || !parents.has(path))
      .map((path) => seat(path, started)),
  );
  const isSame = (path: string): boolean => started.inodes.get(path) === inodeNow(path, now);
  const isNew = (path: string): boolean => {
    if (isVetted(path)) return false;
    const inLocked = above(path).some((folder) => locked.has(folder) && isSame(folder));
    if (inLocked && !started.inodes.has(path)) return false;
    // No mount holds a link, so either side may have changed one.
    if ([started, now].some(({ inodes }) => (inodes.get(path) ?? 0) < 0)) return !isSame(path);
    return !inLocked && !seats.has(seat(path, now));
  };
  const runs = (path: string): boolean =>
    runsLater(path) && (started.writable.some((root) => runsLaterIn(root, path)) || !mayStay(path));
  return sweep(started.writable, now, { isNew, isSound: (path) => isSame(path) || isVetted(path), runs });
}

/** The same after a crash, for what changed while the sandbox lived. There is nothing to put back. */
export function setAsideBetween(
  writable: readonly string[],
  sinceMs: number,
  diedMs: number,
  now: View,
): string[] {
  const changed = (path: string): boolean => {
    const stats = statOf(path);
    return [stats?.ctimeMs ?? 0, stats?.birthtimeMs ?? 0].some((ms) => ms >= sinceMs && ms <= diedMs);
  };
  const isNew = (path: string): boolean => changed(path) || changed(firstLink(path, writable) ?? path);
  return sweep(writable, now, { isNew, isSound: (path) => !changed(path), runs: runsLater });
}

function inodeNow(path: string, now: View): number | undefined {
  return now.inodes.get(path) ?? identityAt(path);
}

function sweep(
  writable: readonly string[],
  now: View,
  { isNew, isSound, runs }: Record<"isNew" | "isSound" | "runs", (path: string) => boolean>,
): string[] {
  const paths = [...now.inodes.keys()].filter((path) => isWithin(writable, dirname(path))).sort();
  const fresh = paths.filter((path) => !ALREADY_ASIDE.test(path) && isNew(path));
  if (fresh.length === 0) return [];
  const configs = paths.filter((path) => isConfig(path) && isSound(path) && isGitControl(path));
  const named = new Set(configs.flatMap((config) => namedBy(config)));
  return moveEach(fresh, (path) => {
    const harm: Harm | undefined = named.has(path) || runs(path) ? {} : harmToGit(path, now);
    if (!harm) return undefined;
    const moved = firstLink(path, writable) ?? path;
    const name = moveAside(moved);
    if (harm.keep !== undefined) putBack(moved, { bytes: Buffer.from(harm.keep), mode: 0o666 });
    return name;
  });
}

function firstLink(path: string, writable: readonly string[]): string | undefined {
  return [path, ...above(path)].findLast(
    (one) => isWithin(writable, dirname(one)) && statOf(one)?.isSymbolicLink(),
  );
}
