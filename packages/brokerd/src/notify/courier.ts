import { setTimeout as sleep } from "node:timers/promises";
import type { HookSettings } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import type { Log } from "@boxmaker/servicekit/service";
import type { Ledger } from "../ledger/ledger.ts";
import { nextWaitMs } from "./backoff.ts";
import { type Cursor, cursorFile, readCursor, writeCursor } from "./cursor.ts";
import { followRequests } from "./feed.ts";
import type { Notice } from "./notice.ts";
import { send } from "./send.ts";
import { Tracker } from "./tracker.ts";

export const POINTER = "see docs/runbook.md#notification-failed";
const REST_AFTER_ERROR_MS = 30_000;

/** Takes one hook its notices: one at a time, in the log's order, each at least once unless it is given up. */
export class Courier implements AsyncDisposable {
  readonly #home: Home;
  readonly #ledger: Ledger;
  readonly #hook: HookSettings;
  readonly #log: Log;
  readonly #file: string;
  readonly #stopping = new AbortController();
  readonly #ended: Promise<void>;
  #cursor: Cursor;

  /** `start` is for a hook that has no cursor of its own. */
  constructor({ home, ledger }: { home: Home; ledger: Ledger }, hook: HookSettings, start: Cursor, log: Log) {
    this.#home = home;
    this.#ledger = ledger;
    this.#hook = hook;
    this.#log = log;
    this.#file = cursorFile(home, hook);
    this.#cursor = start;
    this.#ended = this.#run();
  }

  /** Abandons an attempt that is under way. The next start makes it again. */
  [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    return this.#ended;
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    const stored = await readCursor(this.#file).catch(() => {
      this.#log.error(`a hook's cursor cannot be read, so it goes on from now; ${POINTER}`);
    });
    // A cursor past the end belongs to a log that has since been repaired or removed.
    if (stored && stored.sent <= this.#ledger.head.seq) this.#cursor = stored;
    else await this.#store();
    while (!signal.aborted) {
      try {
        await this.#follow(signal);
      } catch (err) {
        if (!signal.aborted) this.#log.error({ err }, `a hook cannot follow the audit log; ${POINTER}`);
        // An abort only ends the loop.
        await sleep(REST_AFTER_ERROR_MS, undefined, { signal }).catch(() => undefined);
      }
    }
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const tracker = new Tracker((session) => this.#ledger.folds.state(session).taint === "secret");
    for await (const { events, until } of followRequests(this.#ledger, this.#cursor.from, signal)) {
      for (const { seq, notice } of tracker.notices(events)) {
        if (seq <= this.#cursor.sent) continue;
        await this.#deliver(notice, signal);
        await this.#advance(seq, tracker);
      }
      await this.#advance(until, tracker);
    }
  }

  /** Throws only on a stop. */
  async #deliver(notice: Notice, signal: AbortSignal): Promise<void> {
    for (let attempts = 1; ; attempts++) {
      const failure = await send(this.#home, this.#hook, notice, signal);
      const about = { id: notice.id, request: notice.data.request, attempts };
      if (!failure) {
        if (attempts > 1) this.#log.info(about, "a hook works again");
        return;
      }
      signal.throwIfAborted();
      const waitMs = nextWaitMs(failure, attempts, Date.now() - Date.parse(notice.timestamp));
      if (waitMs === undefined) {
        this.#log.error(about, `a notification was given up: the hook failed, as ${failure.why}; ${POINTER}`);
        return;
      }
      this.#log.warn(
        about,
        `a notification will be sent again: the hook failed, as ${failure.why}; ${POINTER}`,
      );
      await sleep(waitMs, undefined, { signal });
    }
  }

  async #advance(sent: number, { oldestSeq }: Tracker): Promise<void> {
    if (sent <= this.#cursor.sent) return;
    this.#cursor = { from: oldestSeq === undefined ? sent : oldestSeq - 1, sent };
    await this.#store();
  }

  /** Sending goes on without a stored cursor: only a restart needs it. */
  #store(): Promise<void> {
    return writeCursor(this.#file, this.#cursor).catch((err: unknown) =>
      this.#log.error({ err }, `a hook's cursor cannot be written; ${POINTER}`),
    );
  }
}
