import {
  closeSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  writeFileSync,
} from "node:fs";
import { type AuditEvent, BoxError, type Draft, type Head, LOG_VERSION, messageOf } from "@boxmaker/bxcore";
import { syncPath } from "@boxmaker/servicekit";
import { sha256 } from "./chain.ts";
import { readLine, type Segment, segmentAt } from "./segments.ts";

/** Start-up checks the newest segment line by line, so this bounds its time. */
const SEGMENT_BYTES = 8 * 1024 * 1024;
/** A blocking sync is the fastest on a quick disk. On one slower than this it would stall everything else. */
const SLOW_SYNC_MS = 2;
/** A larger batch means many callers, whose next calls can be decided while it is synced. */
const SMALL_BATCH_BYTES = 4096;

export interface WriterHooks {
  /** Asks for a moment at which every appended event is on disk. */
  wantsRest(): boolean;
  onRest(head: Head): void;
  onSynced?(tookMs: number): void;
  /** A segment is full and on disk, and will not be written again. */
  onSealed(segment: Segment, head: Head): void;
  onFailure(error: BoxError): void;
}

/** The next line of a chain. */
export function chainEvent(
  head: Head,
  draft: Draft,
  time: string,
): { event: AuditEvent; line: string; head: Head } {
  const event = { seq: head.seq + 1, prev: head.sha256, v: LOG_VERSION, time, ...draft } as AuditEvent;
  const line = JSON.stringify(event);
  return { event, line, head: { seq: event.seq, sha256: sha256(line) } };
}

/**
 * Appends to the log with group commit: the events of one turn of the event loop share one write and one
 * sync. Nothing is durable until `synced` resolves. After any failure it takes nothing more.
 */
export class LogWriter {
  readonly segments: Segment[];
  readonly #folder: string;
  readonly #hooks: WriterHooks;
  #fd: number;
  #syncedBytes: number;
  #head: Head;
  #syncedHead: Head;
  #lines: string[] = [];
  #gathering: PromiseWithResolvers<void> | undefined;
  #syncing: PromiseWithResolvers<void> | undefined;
  #lastSyncMs = 0;
  #clock = { ms: 0, text: "" };
  #failure: BoxError | undefined;

  constructor(folder: string, segments: readonly Segment[], head: Head, hooks: WriterHooks) {
    const last = segments.at(-1) ?? segmentAt(folder, 1);
    this.segments = [...segments.slice(0, -1), last];
    this.#folder = folder;
    this.#hooks = hooks;
    this.#head = this.#syncedHead = head;
    this.#fd = this.#open(last);
    this.#syncedBytes = fstatSync(this.#fd).size;
  }

  get syncedHead(): Head {
    return this.#syncedHead;
  }

  append(draft: Draft): AuditEvent {
    if (this.#failure) throw this.#failure;
    const { event, line, head } = chainEvent(this.#head, draft, this.#now());
    this.#head = head;
    this.#lines.push(line);
    if (!this.#gathering) {
      this.#gathering = Promise.withResolvers();
      // A failure also goes to `onFailure`, so a batch that nobody awaits loses nothing.
      this.#gathering.promise.catch(() => undefined);
      if (!this.#syncing) setImmediate(() => this.#flush());
    }
    return event;
  }

  /** Resolves when everything appended so far is on disk. */
  synced(): Promise<void> {
    if (this.#failure) return Promise.reject(this.#failure);
    return (this.#gathering ?? this.#syncing)?.promise ?? Promise.resolve();
  }

  /** The line of an event, synced or not. */
  line(seq: number): string | undefined {
    const fromEnd = this.#head.seq - seq;
    if (fromEnd < this.#lines.length) return this.#lines.at(-1 - fromEnd);
    const segment = this.segments.findLast(({ firstSeq }) => firstSeq <= seq);
    return segment && readLine(segment, seq);
  }

  async close(): Promise<void> {
    try {
      while (this.#gathering ?? this.#syncing) await this.synced();
      if (!this.#failure) this.#hooks.onRest(this.#head);
    } finally {
      this.#failure ??= new BoxError("service_unavailable", "brokerd is stopping");
      closeSync(this.#fd);
    }
  }

  /** Many events share a millisecond, and spelling one is slow. */
  #now(): string {
    const ms = Date.now();
    if (ms !== this.#clock.ms) this.#clock = { ms, text: new Date(ms).toISOString() };
    return this.#clock.text;
  }

  #open({ file }: Segment): number {
    const fd = openSync(file, "a", 0o600);
    syncPath(this.#folder);
    return fd;
  }

  #flush(): void {
    const head = this.#head;
    const bytes = Buffer.from(`${this.#lines.join("\n")}\n`);
    this.#syncing = this.#gathering;
    this.#gathering = undefined;
    this.#lines = [];
    const resting = this.#hooks.wantsRest();
    try {
      if (this.#syncedBytes >= SEGMENT_BYTES) this.#startSegment();
      // Appending to a file that was deleted, replaced or cut would succeed, and record nothing.
      const { nlink, size } = fstatSync(this.#fd);
      if (nlink === 0 || size !== this.#syncedBytes)
        throw new Error("something else changed its newest segment");
      this.#writeAndSync(bytes, head, resting);
    } catch (error) {
      this.#fail(error);
    }
  }

  #writeAndSync(bytes: Buffer, head: Head, resting: boolean): void {
    const startedMs = performance.now();
    const done = (error: unknown): void => {
      if (error) {
        this.#takeBack();
        this.#fail(error);
        return;
      }
      // The commit point: from here on the batch survives any crash.
      this.#lastSyncMs = performance.now() - startedMs;
      this.#syncedBytes += bytes.length;
      this.#syncedHead = head;
      this.#syncing?.resolve();
      this.#syncing = undefined;
      if (this.#gathering) setImmediate(() => this.#flush());
      this.#hooks.onSynced?.(this.#lastSyncMs);
      if (resting) this.#hooks.onRest(head);
    };
    const blocking = resting || (this.#lastSyncMs <= SLOW_SYNC_MS && bytes.length <= SMALL_BATCH_BYTES);
    let failure: unknown;
    try {
      writeFileSync(this.#fd, bytes);
      if (blocking) fdatasyncSync(this.#fd);
    } catch (error) {
      failure = error;
    }
    if (blocking || failure) done(failure);
    else fdatasync(this.#fd, done);
  }

  #startSegment(): void {
    const next = segmentAt(this.#folder, this.#syncedHead.seq + 1);
    const fd = this.#open(next);
    closeSync(this.#fd);
    this.#fd = fd;
    this.#syncedBytes = 0;
    this.#hooks.onSealed(this.segments.at(-1) as Segment, this.#syncedHead);
    this.segments.push(next);
  }

  /** After a failed sync the kernel may go on serving bytes that are not on disk. Nobody has heard of them. */
  #takeBack(): void {
    try {
      ftruncateSync(this.#fd, this.#syncedBytes);
    } catch {
      // What stays is a torn tail or whole events, and recovery copes with both.
    }
  }

  #fail(cause: unknown): void {
    const why = `the audit log cannot be written (${messageOf(cause)}); see docs/runbook.md#log-unwritable`;
    this.#failure = new BoxError("log_unwritable", why, { cause });
    for (const batch of [this.#syncing, this.#gathering]) batch?.reject(this.#failure);
    this.#syncing = this.#gathering = undefined;
    this.#hooks.onFailure(this.#failure);
  }
}
