import { type AuditEvent, type Draft, GENESIS, LOG_VERSION } from "@boxmaker/bxcore";
import type { Intent } from "../calls/intent.ts";
import { type Judgement, judge } from "../calls/judge.ts";
import { SessionPast } from "../calls/session-past.ts";
import { EMPTY_HEAD } from "../ledger/chain.ts";
import { FileBook } from "../ledger/file-book.ts";
import { Folds } from "../ledger/folds.ts";
import { Ledger, type Recorder } from "../ledger/ledger.ts";
import { Snapshot } from "../ledger/snapshot.ts";
import type { PreparedCall } from "../policy/call.ts";
import type { LoadedPolicy } from "../policy/load.ts";

/** The broker's folds with no log behind them, on a clock that its user sets. */
export class ScratchLedger implements Recorder, Disposable {
  readonly snapshot: Snapshot = new Snapshot();
  readonly folds: Folds = new Folds(this.snapshot, () => this.nowMs);
  readonly files: FileBook = new FileBook(this.snapshot);
  readonly raise: Ledger["raise"] = Ledger.prototype.raise;
  nowMs = 0;
  #seq = 0;
  #clock = { ms: Number.NaN, text: "" };

  record<Drafted extends Draft>(draft: Drafted): Extract<AuditEvent, { type: Drafted["type"] }> {
    this.#seq += 1;
    // Many events share a millisecond, and spelling one is slow.
    if (this.#clock.ms !== this.nowMs)
      this.#clock = { ms: this.nowMs, text: new Date(this.nowMs).toISOString() };
    const event = {
      seq: this.#seq,
      prev: GENESIS,
      v: LOG_VERSION,
      time: this.#clock.text,
      ...draft,
    } as unknown as Extract<AuditEvent, { type: Drafted["type"] }>;
    this.folds.apply(event);
    this.files.apply(event);
    return event;
  }

  judge(intent: Intent, policy: LoadedPolicy, prepared?: PreparedCall): Judgement {
    const { folds, files, nowMs } = this;
    const past = new SessionPast(folds, intent.session, intent.origin?.sandbox);
    const state = folds.state(intent.session);
    return judge({ intent, policy, state, past, files, stopped: false, nowMs, prepared });
  }

  /** Moves the tables out of memory. */
  spill(): void {
    // These point into a log, and there is none.
    this.folds.calls.forget();
    this.folds.unfinished.forget();
    this.snapshot.checkpoint(EMPTY_HEAD);
  }

  [Symbol.dispose](): void {
    this.snapshot.database.close();
  }
}
