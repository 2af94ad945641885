/** Looking at the files may take this share of the time, at most. */
const LOOK_SHARE = 0.1;
const MIN_LOOK_GAP_MS = 50;

/** Spaces out one sandbox's looks at its files. */
export class Rhythm {
  #dueMs = 0;
  #running: Promise<void> | undefined;

  async timed<Value>(look: () => Promise<Value>): Promise<Value> {
    const beganMs = performance.now();
    const value = await look();
    this.#dueMs = beganMs + Math.max((performance.now() - beganMs) / LOOK_SHARE, MIN_LOOK_GAP_MS);
    return value;
  }

  /** Callers that come while it runs share it. */
  ifDue(inspect: () => Promise<void>): Promise<void> | undefined {
    if (performance.now() < this.#dueMs) return undefined;
    this.#running ??= inspect().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }
}
