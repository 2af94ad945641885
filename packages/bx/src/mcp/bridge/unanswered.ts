// Law 6 for a client that repeats a call after a broken stream, under an id that says nothing of the first.
import { hash } from "node:crypto";
import {
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { canonicalJson, errnoOf, type JsonObject } from "@boxmaker/bxcore";
import { newCallId } from "../../calls/call-id.ts";
import { isRunning } from "../../services/processes.ts";

/** After this long, the same call is a new one. It is as long as the broker keeps an answer for a retry. */
const REPEAT_WINDOW_MS = 60 * 60_000;
const SETTLED_MS = 2500;
const SLOT_BYTES = 128;
/** `DIGEST.ID.TIME` */
const NOTE = /[0-9a-f]{64}\.[\w-]+\.\d+/g;
const PID = /^\d+$/;

export interface Ticket {
  readonly id: string;
  /** The id is that of an earlier call, whose answer never reached the client. */
  readonly repeated: boolean;
  /** The client has its answer, so the same call is a new one from now on. */
  settle(): void;
  /** The client has no answer, and its next identical call takes this id. */
  leave(): void;
}

/**
 * Before a call is sent, its note is written in a slot of a file named by this process's id, which costs far
 * less than a new file. A note that is left, or whose process has gone, becomes an empty file of that name.
 * Nothing is synced: it has to outlive the bridge, and a client that would repeat does not outlive the machine.
 */
export class Unanswered {
  readonly #folder: string;
  readonly #freeSlots: number[] = [];
  #names: string[] = [];
  /** The folder's time when it had those names, if a change would show in it. */
  #listedAs: number | undefined;
  #slots = 0;
  #fd: number | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // An earlier process may have had this id.
    this.#inherit(`${process.pid}`);
  }

  open(tool: string, args: JsonObject): Ticket {
    const digest = hash("sha256", canonicalJson([tool, args]));
    const slot = this.#freeSlots.pop() ?? this.#slots++;
    const taken = this.#left().find((left) => {
      if (!left.startsWith(digest)) return false;
      this.#write(slot, left);
      // Of two bridges that reach for one call, the second finds it gone.
      return this.#remove(left);
    });
    const note = taken ?? `${digest}.${newCallId()}.${Date.now()}`;
    this.#write(slot, note);
    const settle = (): void => {
      this.#write(slot, "");
      this.#freeSlots.push(slot);
    };
    const leave = (): void => {
      this.#leave(note);
      settle();
    };
    return { id: note.split(".")[1] as string, repeated: taken !== undefined, settle, leave };
  }

  #left(): string[] {
    const { mtimeMs } = statSync(this.#folder);
    if (mtimeMs !== this.#listedAs) this.#names = readdirSync(this.#folder);
    // Two changes within one tick of the file system's clock leave the same time.
    this.#listedAs = Date.now() - mtimeMs > SETTLED_MS ? mtimeMs : undefined;
    return this.#names
      .flatMap((name) => {
        if (!PID.test(name)) return [name];
        return Number(name) === process.pid || isRunning(Number(name)) ? [] : this.#inherit(name);
      })
      .filter((note) => {
        const fresh = Date.now() - Number(note.split(".")[2]) < REPEAT_WINDOW_MS;
        if (!fresh) this.#remove(note);
        return fresh;
      });
  }

  #inherit(pid: string): string[] {
    const notes = unlessGone(() => readFileSync(join(this.#folder, pid), "utf8"))?.match(NOTE) ?? [];
    for (const note of notes) this.#leave(note);
    this.#remove(pid);
    return notes;
  }

  #write(slot: number, note: string): void {
    this.#fd ??= openSync(join(this.#folder, `${process.pid}`), "w", 0o600);
    writeSync(this.#fd, note.padEnd(SLOT_BYTES), slot * SLOT_BYTES);
  }

  #leave(note: string): void {
    writeFileSync(join(this.#folder, note), "", { mode: 0o600 });
  }

  #remove(name: string): boolean {
    return unlessGone(() => unlinkSync(join(this.#folder, name))) !== null;
  }
}

function unlessGone<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return null;
    throw error;
  }
}
