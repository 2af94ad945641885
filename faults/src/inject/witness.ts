// What a process did to the disk, kept where its death does not lose it.
import fs from "node:fs";
import { join } from "node:path";

// Taken before the preload replaces them, so that no fault strikes the witness.
const { closeSync, ftruncateSync, openSync, readFileSync, statSync, writeSync } = fs;

export interface Sighting {
  /** The path written, the URL's path fetched, or the fault that struck. */
  readonly what: string;
  /** How much of the audit log was synced at that moment. */
  readonly syncedBytes: number;
}

export class Witness implements Disposable {
  readonly #folder: string;
  readonly #fds: Record<"synced" | "effects" | "faults", number>;

  constructor(folder: string) {
    const open = (name: string): number => openSync(join(folder, name), "a");
    this.#folder = folder;
    this.#fds = { synced: open("synced"), effects: open("effects"), faults: open("faults") };
  }

  /** Held as the length of a sparse file, which changes in one step. */
  get syncedBytes(): number {
    return statSync(join(this.#folder, "synced")).size;
  }

  set syncedBytes(bytes: number) {
    ftruncateSync(this.#fds.synced, bytes);
  }

  note(list: "effects" | "faults", what: string): void {
    writeSync(this.#fds[list], `${JSON.stringify({ what, syncedBytes: this.syncedBytes })}\n`);
  }

  read(list: "effects" | "faults"): Sighting[] {
    const lines = readFileSync(join(this.#folder, list), "utf8").split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line) as Sighting);
  }

  [Symbol.dispose](): void {
    for (const fd of Object.values(this.#fds)) closeSync(fd);
  }
}
