import { setTimeout as sleep } from "node:timers/promises";

const WORK_MS = 2;
const REST_MS = 2;

/** Keeps what one server sends to half of the broker's thread, in short turns. Its pipe or socket holds the rest. */
export class Throttle {
  #workedMs = 0;
  #sinceMs = performance.now();

  /** Counts some work, and says whether a rest is due. */
  spent(ms: number): boolean {
    this.#workedMs += ms;
    if (this.#workedMs < WORK_MS) return false;
    const nowMs = performance.now();
    const idleMs = nowMs - this.#sinceMs - this.#workedMs;
    const due = idleMs < 2 * this.#workedMs;
    this.#workedMs = 0;
    this.#sinceMs = nowMs;
    return due;
  }

  async rest(): Promise<void> {
    await sleep(REST_MS);
    this.#sinceMs = performance.now();
  }
}
