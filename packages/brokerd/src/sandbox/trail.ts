import { CLEAN, join, type Label, raises, type SandboxEvent, stateOf } from "@boxmaker/bxcore";
import { recordChanges } from "../labels/changes.ts";
import { spanOf, startAt } from "../labels/clock.ts";
import type { Start, Writing } from "../ledger/file-book.ts";
import type { CallOf, Ledger } from "../ledger/ledger.ts";
import { TICK_MS } from "./view/paths.ts";

/** Ends the name of the record of what came before a secret. */
export const EARLIER = ".earlier";

type Folders = ReadonlyMap<string, number>;

const startNow = (): Start => startAt(Date.now() - TICK_MS);

/** What one sandbox has read, and the record by which the files that it changes take that label. */
export class Trail {
  label: Label = CLEAN;
  readonly #ledger: Ledger;
  readonly #sandbox: string;
  readonly #writable: string[];
  #cause: CallOf;
  #openings = 0;
  #settling: Promise<unknown> = Promise.resolve();

  constructor(ledger: Ledger, sandbox: string, writable: string[], cause: CallOf) {
    this.#ledger = ledger;
    this.#sandbox = sandbox;
    this.#writable = writable;
    this.#cause = cause;
  }

  /** Whether some changes have no events yet. */
  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** From now on the sandbox may write. Nothing may start before this is synced. */
  open(folders: Folders, cause: CallOf = this.#cause): void {
    this.#cause = cause;
    this.#openings += 1;
    if (!this.isOpen) this.#restart(startNow(), folders);
  }

  /** Raises the session too. */
  raise(label: Label, source: string, cause: CallOf = this.#cause): void {
    this.#ledger.raise(cause, label, source);
    if (!raises(stateOf(this.label), label)) return;
    this.label = join(this.label, label);
    if (this.#open) this.#record("running", this.#open.since);
  }

  /**
   * Raises only what changes from `sinceMs` on, and not the session. What came before gets a record of its own at
   * the old label, which is written first, so that a crash at any point loses neither.
   */
  raiseFrom(label: Label, sinceMs: number, folders?: Folders): void {
    const { writing } = this.#ledger.files;
    const open = writing.get(this.#sandbox);
    const earlier = `${this.#sandbox}${EARLIER}`;
    const span = open && spanOf(open);
    // Once the clock has been set back, a file's time does not tell which came first.
    const splits = open && span && !span.setBack && sinceMs > span.sinceMs && !writing.has(earlier);
    if (splits) {
      this.#record("running", open.event.since, undefined, earlier);
      Object.assign(writing.get(earlier) ?? {}, {
        folders: open.folders,
        untilMs: open.untilMs,
        start: open.start,
      });
    }
    this.label = join(this.label, label);
    if (!open) return;
    this.#record("running", splits ? new Date(sinceMs).toISOString() : open.event.since);
    if (splits)
      Object.assign(writing.get(this.#sandbox) ?? {}, { start: startAt(sinceMs) }, folders && { folders });
  }

  /** Puts it on the record if the clock has been set back, so that a crash does not lose what is written next. */
  mindClock(): void {
    for (const writing of this.#writings()) {
      const { sinceMs } = spanOf(writing);
      const { since, sandbox, label } = writing.event;
      if (sinceMs < Date.parse(since))
        this.#record("running", new Date(sinceMs).toISOString(), undefined, sandbox, label);
    }
  }

  /** Its processes are gone, so what changes from now on is someone else's doing. */
  stop(): void {
    for (const writing of this.#writings()) writing.untilMs = Date.now();
  }

  noteSetAside(paths: string[]): void {
    if (this.#open) this.#record("running", this.#open.since, paths);
  }

  /** Gives the changes so far their events. It stays open if `active`, or if it is opened again meanwhile. */
  settle(active: boolean, folders: Folders): Promise<void> {
    const openings = this.#openings;
    const settled = this.#settling.then(async () => {
      const [writing, earlier] = this.#writings();
      if (!writing) return;
      const began = startNow();
      if (earlier) {
        await recordChanges(this.#ledger, earlier);
        this.#record(
          "ended",
          new Date().toISOString(),
          undefined,
          earlier.event.sandbox,
          earlier.event.label,
        );
      }
      await recordChanges(this.#ledger, writing);
      // Its label rose meanwhile, and this walk has not given the new one.
      if (raises(stateOf(writing.event.label), this.label)) return;
      if (active || openings !== this.#openings) this.#restart(began, folders);
      else this.#record("ended", new Date().toISOString());
    });
    this.#settling = settled.catch(() => undefined);
    return settled;
  }

  #writings(): Writing[] {
    return [this.#sandbox, `${this.#sandbox}${EARLIER}`].flatMap(
      (name) => this.#ledger.files.writing.get(name) ?? [],
    );
  }

  get #open(): SandboxEvent | undefined {
    return this.#ledger.files.writing.get(this.#sandbox)?.event;
  }

  #restart(start: Start, folders: Folders): void {
    this.#record("running", new Date(start.sinceMs).toISOString());
    Object.assign(this.#ledger.files.writing.get(this.#sandbox) ?? {}, { folders, start });
  }

  #record(
    action: SandboxEvent["action"],
    since: string,
    set_aside?: string[],
    sandbox = this.#sandbox,
    label = this.label,
  ): void {
    const { session, call, tool } = this.#cause;
    this.#ledger.record({
      type: "sandbox",
      session,
      call,
      tool,
      action,
      sandbox,
      writable: this.#writable,
      label,
      since,
      set_aside,
    });
  }
}
