import { EventEmitter } from "node:events";
import {
  type AuditEvent,
  BoxError,
  CLEAN,
  type DecisionEvent,
  type Draft,
  type ErrorCode,
  type Head,
  join,
  type Label,
  labelOf,
  messageOf,
  type ResultEvent,
  raises,
  stateOf,
} from "@boxmaker/bxcore";
import type { Cleared } from "../tools/tool.ts";
import { sha256 } from "./chain.ts";
import { FileBook } from "./file-book.ts";
import { Folds } from "./folds.ts";
import { LogWriter } from "./log-writer.ts";
import { recover, type Seal, seal, tornTailRecords } from "./recover.ts";
import { ResultStore } from "./result-store.ts";
import { readLines, type Segment } from "./segments.ts";
import { SessionList } from "./session-list.ts";
import { discardSnapshot, Snapshot } from "./snapshot.ts";

/** Bounds what a restart folds again, and what is held in memory until then. */
const EVENTS_PER_CHECKPOINT = 4096;

/** What recording needs of a ledger. The workbench has one that keeps no log. */
export type Recorder = Pick<Ledger, "folds" | "files" | "record" | "raise">;

export type CallOf = Pick<DecisionEvent, "session" | "call" | "tool">;

/**
 * The log and its folds, kept in step. `record` takes effect in memory at once, so that the next decision
 * sees it. Nothing may act on it, or tell anyone of it, before `synced` resolves.
 */
export class Ledger extends EventEmitter<{
  recorded: [AuditEvent];
  synced: [tookMs: number];
  failed: [BoxError];
}> {
  readonly folds: Folds;
  readonly files: FileBook;
  readonly results: ResultStore;
  readonly sessionList: SessionList;
  readonly #folder: string;
  readonly #snapshot: Snapshot;
  readonly #writer: LogWriter;
  #failure: BoxError | undefined;

  /** Needs the lock. Throws `state_unreadable` if the log is damaged, `log_unwritable` if it cannot be used. */
  static open(folder: string, rebuilding: boolean = false): Ledger {
    let snapshot: Snapshot | undefined;
    try {
      snapshot = new Snapshot(folder);
      return new Ledger(folder, snapshot);
    } catch (error) {
      snapshot?.database.close();
      if (error instanceof BoxError) throw error;
      if (rebuilding || (error instanceof Error && "syscall" in error)) throw cannotOpen(error);
      discardSnapshot(folder);
      return Ledger.open(folder, true);
    }
  }

  private constructor(folder: string, snapshot: Snapshot) {
    super();
    this.setMaxListeners(0);
    this.#folder = folder;
    this.#snapshot = snapshot;
    this.folds = new Folds(snapshot);
    this.files = new FileBook(snapshot);
    this.results = new ResultStore(snapshot.database);
    this.sessionList = new SessionList(snapshot, this.folds.sessions);
    const seals = snapshot.table<Seal>("seals");
    const { segments, head } = recover({
      folder,
      snapshot,
      seals,
      apply: (event) => this.#fold(event),
    });
    const unfinished = this.folds.unfinished.values();
    this.#writer = new LogWriter(folder, segments, head, {
      wantsRest: () => this.head.seq - snapshot.head.seq >= EVENTS_PER_CHECKPOINT,
      onRest: (at) => this.#checkpoint(at),
      onSynced: (tookMs) => this.emit("synced", tookMs),
      onSealed: (segment, at) => seal(seals, segment, at),
      onFailure: (error) => this.#fail(error),
    });
    for (const draft of tornTailRecords(folder, head)) this.record(draft);
    for (const call of unfinished) this.recordResult(call, "", CLEAN, "outcome_unknown");
  }

  /** The newest event on disk. */
  get head(): Head {
    return this.#writer.syncedHead;
  }

  get segments(): readonly Segment[] {
    return this.#writer.segments;
  }

  record<Drafted extends Draft>(draft: Drafted): Extract<AuditEvent, { type: Drafted["type"] }> {
    if (this.#failure) throw this.#failure;
    const event = this.#writer.append(draft);
    try {
      this.#fold(event);
    } catch (error) {
      throw this.distrustSnapshot(error);
    }
    this.emit("recorded", event);
    return event as Extract<AuditEvent, { type: Drafted["type"] }>;
  }

  recordResult(
    { session, call, tool }: CallOf,
    content: string,
    label: Label,
    reason?: ErrorCode,
    mcp?: true,
  ): ResultEvent {
    const bytes = Buffer.from(content);
    const held = { bytes: bytes.length, sha256: sha256(bytes) };
    return this.record({ type: "result", session, call, tool, reason, ...held, label, mcp });
  }

  /** Law 3: the only way in which a state changes, and it can only rise. */
  raise({ session, call, tool }: CallOf, label: Label, source: string | undefined): void {
    const state = this.folds.state(session);
    if (!raises(state, label)) return;
    this.record({ type: "state", session, call, tool, ...stateOf(join(labelOf(state), label)), source });
  }

  synced(): Promise<void> {
    return this.#writer.synced();
  }

  /** Holds back something read from the folds until the events behind it are on disk. */
  async whenSynced<Value>(value: Value): Promise<Value> {
    await this.synced();
    return value;
  }

  /** Law 2: the only source of a `Cleared`, once the decision that allows it is on disk. */
  async clear(decision: DecisionEvent, call: Omit<Cleared, symbol>): Promise<Cleared> {
    if (decision.outcome !== "allowed") throw new Error(`call ${decision.call} was not allowed`);
    await this.synced();
    return call as Cleared;
  }

  lastDecision(call: string): DecisionEvent | undefined {
    const places = this.folds.calls.get(call);
    return places && this.read(places[1], "decision");
  }

  /** Synced lines from one event on: at least that one, and about `bytes` more. */
  linesFrom(seq: number, bytes: number = 0): string[] {
    const segment =
      seq <= this.head.seq ? this.segments.findLast(({ firstSeq }) => firstSeq <= seq) : undefined;
    return segment ? readLines(segment, seq, bytes).slice(0, this.head.seq - seq + 1) : [];
  }

  /** An event that a fold points at. */
  read<Type extends AuditEvent["type"]>(seq: number, type: Type): Extract<AuditEvent, { type: Type }> {
    try {
      const event = JSON.parse(this.#writer.line(seq) ?? "") as AuditEvent;
      if (event.type === type) return event as Extract<AuditEvent, { type: Type }>;
    } catch {
      // Reported below, as is an event of the wrong type.
    }
    const why = `event ${seq} cannot be read back from the audit log`;
    throw this.#fail(new BoxError("state_unreadable", `${why}; see docs/runbook.md#log-damaged`));
  }

  /** Stops the broker. The next start folds the log again, unless the snapshot was merely out of room. */
  distrustSnapshot(cause: unknown): BoxError {
    if (!/disk is full/.test(messageOf(cause))) discardSnapshot(this.#folder);
    const why = `the snapshot of the log cannot be used (${messageOf(cause)})`;
    return this.#fail(
      new BoxError("state_unreadable", `${why}; see docs/runbook.md#state-unreadable`, { cause }),
    );
  }

  async close(): Promise<void> {
    using _snapshot = this.#snapshot.database;
    await this.#writer.close();
  }

  #fold(event: AuditEvent): void {
    this.folds.apply(event);
    this.files.apply(event);
  }

  #checkpoint(head: Head): void {
    try {
      if (!this.#failure) this.#snapshot.checkpoint(head);
    } catch (error) {
      this.distrustSnapshot(error);
    }
  }

  #fail(error: BoxError): BoxError {
    if (!this.#failure) {
      this.#failure = error;
      this.emit("failed", error);
    }
    return this.#failure;
  }
}

function cannotOpen(cause: unknown): BoxError {
  const why = `the audit log cannot be opened (${messageOf(cause)})`;
  return new BoxError("log_unwritable", `${why}; see docs/runbook.md#log-unwritable`, { cause });
}
