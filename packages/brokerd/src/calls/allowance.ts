import type { DecisionEvent } from "@boxmaker/bxcore";

/** About a quarter of a million ordinary denials. */
const BURST_BYTES = 128 * 1024 * 1024;
const REGAINED_BYTES_PER_MS = 4;
const MAX_HOLD_MS = 1000;
const SWEEP_MS = 60_000;
/** A decision's line without its arguments, detail and body. */
const LINE_BYTES = 500;

/**
 * A denial needs no grant and is still logged, so a program that retries without a pause would fill the disk.
 * It is slowed rather than refused: a refusal would have to go unrecorded, and would deny what the grants allow.
 */
export class Allowance {
  /** By a session with no parent: when all that it and its children have spent will have been regained. */
  readonly #clearAtMs = new Map<string, number>();
  #sweepAtMs = 0;

  /** Returns how many milliseconds to hold back the answer to this denial. */
  charge(root: string, denial: DecisionEvent, nowMs: number = performance.now()): number {
    if (nowMs >= this.#sweepAtMs) this.#sweep(nowMs);
    const { arguments: args, spelled, target, detail, body } = denial;
    const bytes = LINE_BYTES + Buffer.byteLength(JSON.stringify([args, spelled, target, detail, body]));
    const clearAtMs = Math.max(this.#clearAtMs.get(root) ?? 0, nowMs) + bytes / REGAINED_BYTES_PER_MS;
    const overMs = clearAtMs - nowMs - BURST_BYTES / REGAINED_BYTES_PER_MS;
    this.#clearAtMs.set(root, clearAtMs - Math.max(0, overMs - MAX_HOLD_MS));
    return Math.min(Math.max(0, overMs), MAX_HOLD_MS);
  }

  #sweep(nowMs: number): void {
    this.#sweepAtMs = nowMs + SWEEP_MS;
    for (const [root, clearAtMs] of this.#clearAtMs) if (clearAtMs <= nowMs) this.#clearAtMs.delete(root);
  }
}
