const FIRST_WAIT_MS = 250;
const MAX_WAIT_MS = 30_000;

/** How long a server that has ended is left alone. It goes by the monotonic clock. */
export class Backoff {
  #failures = 0;
  #upSinceMs: number | undefined;
  #retryAtMs = 0;

  get leftMs(): number {
    return Math.max(0, this.#retryAtMs - performance.now());
  }

  started(): void {
    this.#upSinceMs = performance.now();
  }

  answered(): void {
    this.#failures = 0;
  }

  ended(): void {
    const nowMs = performance.now();
    // Sessions that expire while idle are no run of failures.
    if (nowMs - (this.#upSinceMs ?? nowMs) > MAX_WAIT_MS) this.#failures = 0;
    this.#upSinceMs = undefined;
    this.#retryAtMs = nowMs + Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, MAX_WAIT_MS);
  }
}
