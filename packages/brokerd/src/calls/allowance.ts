import { BoxError, type DecisionEvent } from "@boxmaker/bxcore";

/** About a quarter of a million ordinary denials. */
const BURST_BYTES = 128 * 1024 * 1024;
const REGAINED_BYTES_PER_MS = 4;
const PAUSE_MS = 60_000;
/** A decision's line without its arguments, detail and body. */
const LINE_BYTES = 500;

export const PAUSED = "this session has had too many calls denied, and none is decided for a minute";

interface Account {
  /** When all that it has spent will have been regained. */
  clearAtMs: number;
  pausedUntilMs: number;
  noted: boolean;
}

/** A denial needs no grant and is still logged, so this bounds the disk that one session and its children can take. */
export class Allowance {
  readonly #accounts = new Map<string, Account>();
  readonly #rootOf: (session: string) => string;
  #lastPauseEndsMs = 0;
  #sweepAtMs = 0;

  constructor(rootOf: (session: string) => string) {
    this.#rootOf = rootOf;
  }

  /** False for the first call of a pause, whose denial puts it on the record. Throws for the rest. */
  admits(session: string, nowMs: number = performance.now()): boolean {
    if (this.#lastPauseEndsMs <= nowMs) return true;
    const account = this.#accounts.get(this.#rootOf(session));
    if (!account || account.pausedUntilMs <= nowMs) return true;
    if (account.noted) throw new BoxError("too_many_requests", PAUSED);
    account.noted = true;
    return false;
  }

  charge(decision: DecisionEvent, nowMs: number = performance.now()): void {
    if (decision.outcome === "allowed") return;
    if (nowMs >= this.#sweepAtMs) this.#sweep(nowMs);
    const root = this.#rootOf(decision.session);
    const account = this.#accounts.get(root) ?? { clearAtMs: 0, pausedUntilMs: 0, noted: false };
    this.#accounts.set(root, account);
    const { arguments: args, spelled, target, detail, body } = decision;
    const bytes = LINE_BYTES + Buffer.byteLength(JSON.stringify([args, spelled, target, detail, body]));
    account.clearAtMs = Math.max(account.clearAtMs, nowMs) + bytes / REGAINED_BYTES_PER_MS;
    const spentBytes = (account.clearAtMs - nowMs) * REGAINED_BYTES_PER_MS;
    if (spentBytes <= BURST_BYTES || account.pausedUntilMs > nowMs) return;
    account.pausedUntilMs = this.#lastPauseEndsMs = nowMs + PAUSE_MS;
    account.noted = false;
  }

  #sweep(nowMs: number): void {
    this.#sweepAtMs = nowMs + PAUSE_MS;
    for (const [root, { clearAtMs }] of this.#accounts) if (clearAtMs <= nowMs) this.#accounts.delete(root);
  }
}
