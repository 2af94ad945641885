import { EventEmitter } from "node:events";
import { isAbove, join, type Label, type Progress } from "@boxmaker/bxcore";
import type { Ledger } from "../ledger/ledger.ts";
import type { ProgressSink } from "../mcp/progress-queue.ts";
import type { Intent } from "./intent.ts";

/** An id alone would let another session listen in, by sending a call that conflicts. */
const keyOf = ({ digest, call }: Intent): string => `${digest} ${call}`;

/** Carries a running call's progress to whoever waits for it. */
export class ProgressRelay {
  readonly #ledger: Ledger;
  readonly #listeners = new EventEmitter().setMaxListeners(0);

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  listen(intent: Intent, listener: (progress: Progress) => void): Disposable {
    this.#listeners.on(keyOf(intent), listener);
    return { [Symbol.dispose]: () => void this.#listeners.off(keyOf(intent), listener) };
  }

  /** Nothing if nobody listens. Law 2: progress is content, so the session's rise is on disk before it is told. */
  sinkFor(intent: Intent, granted: Label): ProgressSink | undefined {
    const key = keyOf(intent);
    if (this.#listeners.listenerCount(key) === 0) return undefined;
    const tell = async (progress: Progress, label: Label): Promise<void> => {
      this.#ledger.raise(intent, join(granted, label), undefined);
      await this.#ledger.synced();
      if (!intent.ceiling || !isAbove(label.class, intent.ceiling)) this.#listeners.emit(key, progress);
    };
    // A failed log stops the broker by itself.
    return (progress, label) => void tell(progress, label).catch(() => undefined);
  }
}
