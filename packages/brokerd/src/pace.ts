import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 5;

/** Cuts long work on the main thread into slices, so that other sessions' calls are decided between them. */
export class Pace {
  #dueMs = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.#dueMs;
  }

  async pause(): Promise<void> {
    await nextTurn();
    this.#dueMs = performance.now() + SLICE_MS;
  }
}
