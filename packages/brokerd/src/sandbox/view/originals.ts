// Law 9 for files that were there at the start. A save by rename on the host takes the read-only mount away,
// and from then on there is no telling who wrote the file.
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isWithin } from "../../policy/controls.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import type { View } from "../contract.ts";
import { type Copy, copyOf, putBack } from "./copy.ts";
import { isConfig } from "./git-files.ts";
import { harmInConfig, isGitControl } from "./git-vetting.ts";
import { above, identityAt, statOf } from "./paths.ts";
import { runsLater } from "./runs-later.ts";
import { moveAside, moveEach } from "./set-aside.ts";

interface Original {
  readonly identity: number | undefined;
  copy: Copy | undefined;
  /** A mount never comes back. */
  unmounted: boolean;
}

/** The protected files as one sandbox found them. */
export class Originals {
  readonly #byPath = new Map<string, Original>();
  readonly #roots: readonly string[];

  /** `running` are those of other sandboxes. All must agree, or each would undo what the other puts back. */
  constructor({ writable, readOnly, hidden, inodes }: View, running: readonly Originals[] = []) {
    this.#roots = writable;
    const masked = hidden.filter(
      (path) => isWithin(writable, path) && (runsLater(path) || isGitControl(path)),
    );
    for (const path of [...readOnly, ...masked]) {
      const copy = copyOf(path);
      const others = running.flatMap((other) => other.#byPath.get(path) ?? []);
      const open = others.find((other) => isUnmounted(path, other));
      if (!open) for (const other of others) other.copy = copy;
      this.#byPath.set(path, open ? { ...open } : { identity: inodes.get(path), copy, unmounted: false });
    }
  }

  /** Whether `restore` answers for this path. */
  covers(path: string): boolean {
    const lost = above(path).find((folder) => this.#byPath.get(folder)?.unmounted);
    return this.#byPath.has(lost ?? path) && hasPlainWay(lost ?? path);
  }

  /** Whether a path only repeats the person's own file at the same place in another tree, as a worktree's does. */
  isRepeatedAt(path: string): boolean {
    const tails = above(path).map((folder) => path.slice(folder.length));
    const originals = this.#roots.flatMap((root) =>
      tails.flatMap((tail) => this.#byPath.get(root + tail)?.copy ?? []),
    );
    const copy = originals.length > 0 ? copyOf(path) : undefined;
    return copy !== undefined && originals.some((original) => isPartOf(copy, original));
  }

  /** Sets each changed version aside, and returns the new names. What has been removed stays removed. */
  restore(now: View): string[] {
    const open = [...this.#byPath].filter(([path, original]) => isUnmounted(path, original));
    return moveEach(
      open.map(([path]) => path).filter((path) => statOf(path) && hasPlainWay(path)),
      (path) => this.#restoreOne(path, now),
    );
  }

  #restoreOne(path: string, now: View): string | undefined {
    const original = this.#byPath.get(path) as Original;
    const { copy } = original;
    if (copy && isDeepStrictEqual(contentOf(copy), contentOf(copyOf(path)))) return undefined;
    let kept = copy;
    if (copy && "bytes" in copy && isConfig(path) && isGitControl(path)) {
      const harm = harmInConfig(path, now, copy.bytes.toString());
      if (!harm) return undefined;
      if (harm.keep !== undefined) kept = { ...copy, bytes: Buffer.from(harm.keep) };
    }
    const name = moveAside(path);
    if (kept) putBack(path, kept);
    return name;
  }
}

function isUnmounted(path: string, original: Original): boolean {
  original.unmounted ||= identityAt(path) !== original.identity;
  return original.unmounted;
}

function hasPlainWay(path: string): boolean {
  return realPathOrSame(dirname(path)) === dirname(path);
}

/** A link never is, since it leads elsewhere from another place. */
function isPartOf(part: Copy, whole: Copy | undefined): boolean {
  if (!whole || "target" in part) return false;
  if ("bytes" in part) return isDeepStrictEqual(contentOf(part), contentOf(whole));
  return (
    "entries" in whole &&
    part.entries.entries().every(([name, inner]) => isPartOf(inner, whole.entries.get(name)))
  );
}

/** Of a mode, only the owner's right to run the file, since the umask changes the rest of what is put back. */
function contentOf(copy: Copy | undefined): unknown {
  if (!copy || "target" in copy) return copy;
  if ("bytes" in copy) return [copy.bytes, copy.mode & 0o100];
  return new Map(copy.entries.entries().map(([name, inner]) => [name, contentOf(inner)]));
}
