import type { View } from "./contract.ts";
import { gitlinkTarget } from "./view/git-files.ts";
import { newlyExposed, setAside } from "./view/guard.ts";
import { Originals } from "./view/originals.ts";
import { above, statOf, TICK_MS } from "./view/paths.ts";
import { isLiveEnv, mayHoldSecret } from "./view/secrets.ts";

/** Git writes a checkout's files before the index that shows them to be harmless. */
const CHECKOUT_MS = 10_000;

/** A secret in sight of running processes. */
export interface Exposure {
  readonly path: string;
  /** Nothing that changed before this can have come from it. */
  readonly sinceMs: number;
  /** The folders at the last clean look. */
  readonly folders: View["folders"];
}

/** Compares each look at the files with the view that a sandbox's processes were started with. */
export class Lookout {
  readonly mounted: View;
  readonly #originals: Originals;
  #clean: { view: View; atMs: number };
  /** Since when, by the monotonic clock, a protected file has been left for a checkout to finish. */
  #waitingMs: number | undefined;

  constructor(mounted: View, lookedMs: number, running: readonly Lookout[]) {
    this.mounted = mounted;
    this.#clean = { view: mounted, atMs: lookedMs };
    this.#originals = new Originals(
      mounted,
      running.map((other) => other.#originals),
    );
  }

  /** `lookedMs` is when the look began. `patient`: there will be another, so a checkout may finish first. */
  exposure(view: View, lookedMs: number, patient: boolean): Exposure | "unsure" | undefined {
    const paths = newlyExposed(this.mounted, view).secrets.filter(mayHoldSecret);
    const { view: clean, atMs } = this.#clean;
    if (patient && paths.length > 0 && lookedMs < atMs + CHECKOUT_MS && paths.every(isBeingCheckedOut))
      return "unsure";
    const [first] = paths
      .map((path) => ({ path, sinceMs: Math.max(atMs - TICK_MS, statOf(path)?.birthtimeMs ?? 0) }))
      .sort((one, other) => one.sinceMs - other.sinceMs);
    if (!first && lookedMs > atMs) this.#clean = { view, atMs: lookedMs };
    return first && { ...first, folders: clean.folders };
  }

  /** Law 9, where no mount holds. Both lists have the names under which files were set aside. */
  guard(view: View, patient = false): { changed: string[]; made: string[] } {
    const originals = this.#originals;
    const changed = originals.restore(view);
    const sinceMs = this.#waitingMs ?? performance.now();
    this.#waitingMs = undefined;
    const mayStay = (path: string): boolean => {
      if (originals.isRepeatedAt(path)) return true;
      // A clone fails if a folder is renamed while git fills it.
      if (!patient || !isBeingCheckedOut(path) || performance.now() > sinceMs + CHECKOUT_MS) return false;
      this.#waitingMs = sinceMs;
      return true;
    };
    const made = setAside(this.mounted, view, { isVetted: (path) => originals.covers(path), mayStay });
    return { changed, made };
  }
}

function isBeingCheckedOut(path: string): boolean {
  const isLocked = (git: string): boolean => statOf(`${gitlinkTarget(git) ?? git}/index.lock`) !== undefined;
  return !isLiveEnv(path) && above(path).some((folder) => isLocked(`${folder}/.git`));
}
