import {
  appendFileSync,
  closeSync,
  fdatasync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { syncPath } from "@boxmaker/servicekit";
import { type Entry, TRANSCRIPT_VERSION } from "./entries.ts";
import { readPart, setAside, transcriptFile } from "./folder.ts";
import { History } from "./history.ts";
import { damaged, decodeEntry, decodeLines, encodeLine, type Line, type Place } from "./lines.ts";

const syncData = promisify(fdatasync);

/** One session's file, and what it adds up to. Opening it changes nothing on disk. */
export class Transcript {
  readonly session: string;
  readonly file: string;
  readonly history = new History();
  #fd: number | undefined;
  #bytes = 0;
  #crc = 0;
  #failure: BoxError | undefined;

  /** Throws `transcript_damaged`. */
  constructor(folder: string, session: string) {
    this.session = session;
    this.file = transcriptFile(folder, session);
    for (const line of this.lines()) {
      if (line.entry.type === "session" && line.entry.session !== session) {
        throw damaged(this.file, `it belongs to session ${line.entry.session}`);
      }
      this.#take(line);
    }
  }

  /** After a failed write the disk and memory may differ, so only a fresh `Transcript` can go on. */
  get failed(): boolean {
    return this.#failure !== undefined;
  }

  /** Every line, from the disk. */
  lines(): Iterable<Line> {
    try {
      return decodeLines(this.file, readFileSync(this.file));
    } catch (error) {
      if (errnoOf(error) === "ENOENT") return [];
      throw damaged(this.file, messageOf(error));
    }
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
    this.#take({ entry, place: { offset: this.#bytes, bytes: data.length - 1 }, crc });
  }

  async sync(): Promise<void> {
    try {
      await syncData(this.#open());
    } catch (error) {
      throw this.#fail(error);
    }
    // The system reports a lost write to only one of two syncs that overlap.
    if (this.#failure) throw this.#failure;
  }

  /** Lets go of the file until the next write. */
  close(): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
    this.#fd = undefined;
  }

  #take({ entry, place, crc }: Line): void {
    this.history.apply(entry, place);
    this.#bytes = place.offset + place.bytes + 1;
    this.#crc = crc;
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

  #fail(error: unknown): BoxError {
    const why = `cannot write ${this.file} (${messageOf(error)})`;
    this.#failure ??= new BoxError(
      "io_error",
      `${why}; once that is mended, open the session again to go on`,
    );
    return this.#failure;
  }
}
