import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { realPathOrSame } from "../../policy/real-path.ts";
import type { Judge } from "./judge.ts";
import { above, identityAt, isUnderAny, statOf } from "./paths.ts";
import type { Watch } from "./watch.ts";

/** The hidden and read-only paths of a view in the making. Only what is real and exists gets in. */
export class Masks {
  readonly hidden = new Set<string>();
  readonly readOnly = new Set<string>();
  /** For the guard's sake, it also has the folders above each mask, and a negative mark for each link that it must vet. */
  readonly inodes = new Map<string, number>();
  readonly #judge: Judge;
  readonly #watch: Watch;

  constructor(judge: Judge, watch: Watch) {
    this.#judge = judge;
    this.#watch = watch;
  }

  isHidden(path: string): boolean {
    return this.hidden.has(path) || isUnderAny(this.hidden, path);
  }

  hide(path: string): void {
    if (this.#judge.isMounted(path) && !this.isHidden(path)) this.#add(this.hidden, path);
  }

  lock(path: string): void {
    if (this.#judge.isWritable(path) && !this.readOnly.has(path)) this.#add(this.readOnly, path);
  }

  /** Locks what a path leads to, whether or not there is a link on the way. */
  lockTarget(path: string): void {
    const real = this.targetOf(path);
    if (real !== path) this.markLink(path);
    this.lock(real);
  }

  targetOf(path: string): string {
    return this.#watch.value(() => realPathOrSame(path));
  }

  /** No mount holds a link, and a new link often gets the old one's inode, so it is known by where it leads. */
  markLink(link: string): void {
    if (!this.#judge.isWritable(link)) return;
    const lead = this.#watch.value(() => {
      const real = realPathOrSame(link);
      return `${statOf(real) ? statOf(dirname(real))?.ino : "none"} ${real}`;
    });
    this.#record(link, -createHash("sha256").update(lead).digest().readUIntBE(0, 6));
  }

  /** Without those that another one covers. */
  lists(): { hidden: string[]; readOnly: string[] } {
    return {
      hidden: [...this.hidden].filter((path) => !isUnderAny(this.hidden, path)).sort(),
      readOnly: [...this.readOnly]
        .filter((path) => !this.isHidden(path) && !isUnderAny(this.readOnly, path))
        .sort(),
    };
  }

  #add(masks: Set<string>, path: string): void {
    const inode = this.#watch.value(() => identityAt(path));
    if (inode === undefined || statOf(path)?.isSymbolicLink() || realPathOrSame(path) !== path) return;
    masks.add(path);
    this.#record(path, inode);
  }

  #record(path: string, inode: number): void {
    this.inodes.set(path, inode);
    for (const folder of above(path)) {
      if (this.inodes.has(folder) || !this.#judge.isWritable(folder)) return;
      const stats = statOf(folder);
      if (stats) this.inodes.set(folder, stats.ino);
    }
  }
}
