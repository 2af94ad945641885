import type { View } from "./contract.ts";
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
  guard(view: View): { changed: string[]; made: string[] } {
    const originals = this.#originals;
    const changed = originals.restore(view);
    return { changed, made: setAside(this.mounted, view, (path) => originals.covers(path)) };
  }
}

function isBeingCheckedOut(path: string): boolean {
  return !isLiveEnv(path) && above(path).some((folder) => statOf(`${folder}/.git/index.lock`));
}
