// What a machine's processes did, kept where their death does not lose it.
import fs from "node:fs";
import { basename, join } from "node:path";

// Taken before the preload replaces them, so that no fault strikes the witness.
const { closeSync, fstatSync, ftruncateSync, mkdirSync, openSync, readSync, statSync, writeSync } = fs;

const LISTS = ["effects", "answers", "faults"] as const;
type List = (typeof LISTS)[number];

export interface Sighting {
  /** The deed that took effect, the JSON of brokerd's reply, or the fault that struck. */
  readonly what: string;
  /** How much of the audit log was synced at that moment. */
  readonly syncedBytes: number;
}

export class Witness implements Disposable {
  readonly #folder: string;
  readonly #fds = new Map<string, number>();
  readonly #read = new Map<List, { bytes: number; sightings: Sighting[] }>();

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
  }

  /** Over all of the log's segments. Held as the length of a sparse file, which changes in one step. */
  get syncedBytes(): number {
    return fstatSync(this.#fd("synced")).size;
  }

  set syncedBytes(bytes: number) {
    ftruncateSync(this.#fd("synced"), bytes);
  }

  syncedBytesOf(transcript: string): number {
    return statSync(join(this.#folder, basename(transcript)), { throwIfNoEntry: false })?.size ?? 0;
  }

  setSyncedBytesOf(transcript: string, bytes: number): void {
    ftruncateSync(this.#fd(basename(transcript)), bytes);
  }

  note(list: List, what: string): void {
    writeSync(this.#fd(list), `${JSON.stringify({ what, syncedBytes: this.syncedBytes })}\n`);
  }

  read(list: List): readonly Sighting[] {
    const known = this.#read.get(list) ?? { bytes: 0, sightings: [] };
    const news = Buffer.allocUnsafe(fstatSync(this.#fd(list)).size - known.bytes);
    readSync(this.#fd(list), news, 0, news.length, known.bytes);
    const whole = news.lastIndexOf("\n") + 1;
    for (const line of news.toString("utf8", 0, whole).split("\n").slice(0, -1))
      known.sightings.push(JSON.parse(line) as Sighting);
    this.#read.set(list, { ...known, bytes: known.bytes + whole });
    return known.sightings;
  }

  /** For a new log, against which the old sightings mean nothing. brokerd must be down. */
  forgetLog(): void {
    this.syncedBytes = 0;
    for (const list of LISTS.filter((name) => name !== "faults")) {
      ftruncateSync(this.#fd(list), 0);
      this.#read.delete(list);
    }
  }

  #fd(name: string): number {
    const fd = this.#fds.get(name) ?? openSync(join(this.#folder, name), "a+");
    this.#fds.set(name, fd);
    return fd;
  }

  [Symbol.dispose](): void {
    for (const fd of this.#fds.values()) closeSync(fd);
    this.#fds.clear();
  }
}
