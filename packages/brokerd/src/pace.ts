import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 3;

/** Shares the broker's thread. `if (pace.due) await pace.rest()` costs no promise while there is time left. */
export class Pace {
  readonly #signal: AbortSignal | undefined;
  #untilMs = performance.now() + SLICE_MS;

  constructor(signal?: AbortSignal) {
    signal?.throwIfAborted();
    this.#signal = signal;
  }

  get due(): boolean {
    return performance.now() > this.#untilMs;
  }

  async rest(): Promise<void> {
    await nextTurn();
    this.#signal?.throwIfAborted();
    this.#untilMs = performance.now() + SLICE_MS;
  }
}
