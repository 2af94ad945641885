import { CLEAN, join, type Label, raises, type SandboxEvent, stateOf } from "@boxmaker/bxcore";
import { recordChanges } from "../labels/changes.ts";
import type { CallOf, Ledger } from "../ledger/ledger.ts";

/** The clock that stamps files runs up to a tick behind ours. */
const TICK_MS = 10;

type Folders = ReadonlyMap<string, number>;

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
    if (!this.isOpen) this.#restart(Date.now(), folders);
  }

  /** Raises the session too. */
  raise(label: Label, source: string, cause: CallOf = this.#cause): void {
    this.#ledger.raise(cause, label, source);
    if (!raises(stateOf(this.label), label)) return;
    this.label = join(this.label, label);
    if (this.#open) this.#record("running", this.#open.since);
  }

  noteSetAside(paths: string[]): void {
    if (this.#open) this.#record("running", this.#open.since, paths);
  }

  /** Gives the changes so far their events. It stays open if `active`, or if it is opened again meanwhile. */
  settle(active: boolean, folders: Folders): Promise<void> {
    const openings = this.#openings;
    const settled = this.#settling.then(async () => {
      const writing = this.#ledger.files.writing.get(this.#sandbox);
      if (!writing) return;
      const beganMs = Date.now();
      await recordChanges(this.#ledger, writing);
      if (active || openings !== this.#openings) this.#restart(beganMs, folders);
      else this.#record("ended", new Date().toISOString());
    });
    this.#settling = settled.catch(() => undefined);
    return settled;
  }

  get #open(): SandboxEvent | undefined {
    return this.#ledger.files.writing.get(this.#sandbox)?.event;
  }

  #restart(atMs: number, folders: Folders): void {
    this.#record("running", new Date(atMs - TICK_MS).toISOString());
    Object.assign(this.#ledger.files.writing.get(this.#sandbox) ?? {}, { folders });
  }

  #record(action: SandboxEvent["action"], since: string, set_aside?: string[]): void {
    const { session, call, tool } = this.#cause;
    const [sandbox, writable, label] = [this.#sandbox, this.#writable, this.label];
    this.#ledger.record({
      type: "sandbox",
      session,
      call,
      tool,
      action,
      sandbox,
      writable,
      label,
      since,
      set_aside,
    });
  }
}
