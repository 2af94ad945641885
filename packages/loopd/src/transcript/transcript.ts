import { appendFileSync, closeSync, fdatasync, fstatSync, ftruncateSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { BoxError, messageOf } from "@boxmaker/bxcore";
import { syncPath } from "@boxmaker/servicekit";
import { type Entry, TRANSCRIPT_VERSION } from "./entries.ts";
import { readPart, setAside, transcriptFile } from "./folder.ts";
import type { History } from "./history.ts";
import { decodeEntry, decodeLines, encodeLine, type Place } from "./lines.ts";
import { historyOf, readLines } from "./reading.ts";

/** The turn that meets this, in its own transcript or a child's, is not ended: it goes on when it is opened again. */
export class WriteFailure extends BoxError {
  constructor(file: string, cause: unknown) {
    const why = `cannot write ${file} (${messageOf(cause)})`;
    super("io_error", `${why}; once that is mended, open the session again to go on`);
  }
}

/** One session's file, and what it adds up to. Opening it changes none of its bytes. */
export class Transcript {
  readonly session: string;
  readonly file: string;
  readonly history: History;
  #fd: number | undefined;
  #bytes: number;
  #syncedBytes: number;
  #crc: number;
  #failure: BoxError | undefined;

  /** Throws `transcript_damaged`, or a `WriteFailure`. */
  constructor(folder: string, session: string) {
    this.session = session;
    this.file = transcriptFile(folder, session);
    const lines = readLines(this.file, session);
    this.history = historyOf(lines);
    const last = lines.at(-1);
    this.#bytes = this.#syncedBytes = last ? last.place.offset + last.place.bytes + 1 : 0;
    this.#crc = last?.crc ?? 0;
    try {
      // A loopd that was killed may have left an end that it never synced. Shown and then lost, the turn would run on.
      if (last) syncPath(this.file);
    } catch (error) {
      throw this.#fail(error);
    }
  }

  /** After a failed write the disk and memory may differ, so only a fresh `Transcript` can go on. */
  get failed(): boolean {
    return this.#failure !== undefined;
  }

  /** The entries that follow a turn's own, up to the next turn, from the disk. */
  *entriesOf(turn: string): Generator<Entry> {
    const begun = this.history.turns.get(turn);
    if (!begun) return;
    const { place, after, crc } = begun;
    const offset = place.offset + place.bytes + 1;
    const next = this.history.turns.values().find((other) => other.after > after);
    const data = readPart(this.file, { offset, bytes: (next?.place.offset ?? this.#bytes) - offset });
    for (const line of decodeLines(this.file, data, { offset, crc, lines: after + 1 }))
      yield decodeEntry(line.data);
  }

  entryAt(place: Place): Entry {
    return decodeEntry(readPart(this.file, place));
  }

  /** Writes the first line, unless it is there. */
  begin(parent?: string): void {
    if (this.#bytes > 0) return;
    this.append({ type: "session", version: TRANSCRIPT_VERSION, session: this.session, parent });
  }

  /** On return the entry is in `history` and outlives this process. It outlives a power cut after `sync`. */
  append(entry: Entry): void {
    const { data, crc } = encodeLine(entry, this.#crc);
    try {
      appendFileSync(this.#open(), data);
    } catch (error) {
      throw this.#fail(error);
    }
    this.history.apply(entry, { offset: this.#bytes, bytes: data.length - 1 }, crc);
    this.#bytes += data.length;
    this.#crc = crc;
  }

  async sync(): Promise<void> {
    const bytes = this.#bytes;
    try {
      await promisify(fdatasync)(this.#open());
    } catch (error) {
      this.#takeBack();
      throw this.#fail(error);
    }
    // The system reports a lost write to only one of two syncs that overlap.
    if (this.#failure) throw this.#failure;
    this.#syncedBytes = Math.max(this.#syncedBytes, bytes);
  }

  /** Lets go of the file until the next write. */
  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
    this.#fd = undefined;
  }

  #open(): number {
    if (this.#failure) throw this.#failure;
    if (this.#fd !== undefined) return this.#fd;
    this.#fd = openSync(this.file, "a", 0o600);
    const tornBytes = fstatSync(this.#fd).size - this.#bytes;
    if (tornBytes < 0) throw new Error("something else has cut it short");
    if (tornBytes > 0) {
      // A torn last line was never acted on. It is kept in case it is damage that only looks like one.
      setAside(this.file, { offset: this.#bytes, bytes: tornBytes });
      ftruncateSync(this.#fd, this.#bytes);
    }
    if (this.history.turns.size === 0) syncPath(dirname(this.file));
    return this.#fd;
  }

  /** After a failed sync the kernel may go on serving bytes that no later sync will put on disk. */
  #takeBack(): void {
    try {
      if (!this.#failure && this.#fd !== undefined && fstatSync(this.#fd).size > this.#syncedBytes)
        ftruncateSync(this.#fd, this.#syncedBytes);
    } catch {
      // What stays is synced when the transcript is next opened, if the disk then allows.
    }
  }

  #fail(error: unknown): BoxError {
    this.#failure ??= new WriteFailure(this.file, error);
    return this.#failure;
  }
}
