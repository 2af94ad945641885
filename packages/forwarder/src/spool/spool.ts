import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { BoxError, messageOf, Position } from "@boxmaker/bxcore";
import { replaceDurably } from "@boxmaker/servicekit";
import { z } from "zod";
import { hasReached, overtakes, Stretch, samePlace } from "../ship/stretch.ts";
import type { SpoolPlace } from "../world.ts";
import { Dropped, narrowed } from "./dropped.ts";
import { seal, unseal } from "./files.ts";

/** What the smallest file takes of a disk. */
const BLOCK_BYTES = 4096;
const NUMBER_DIGITS = 12;
const STATE_FILE = "position";

const State = z.object({ confirmed: Position.nullable(), dropped: Dropped.nullable() });
type State = z.infer<typeof State>;

interface Entry extends Pick<Stretch, "from" | "end"> {
  readonly name: string;
  readonly bytes: number;
}

/**
 * Stretches that wait for the console, one to a file, oldest first. Any file may be lost or come back after a crash:
 * the console's position alone says what is sent next, so that costs a read of the log and never a duplicate.
 */
export class Spool {
  /** The last stretch offered did not fit, and no room has been made since. */
  full = false;
  readonly #place: SpoolPlace;
  readonly #warn: (text: string) => void;
  #entries: Entry[] = [];
  #state: State = { confirmed: null, dropped: null };
  #unwritable = false;

  constructor(place: SpoolPlace, warn: (text: string) => void) {
    this.#place = place;
    this.#warn = warn;
    for (const name of namesIn(place.folder)) {
      if (name.endsWith(".part")) this.#remove(name);
      else if (name === STATE_FILE) this.#state = this.#read(name, State) ?? this.#state;
      else if (/^\d+\.batch$/.test(name)) {
        const stretch = this.#read(name, Stretch);
        if (stretch) this.#index(name, stretch, statSync(join(place.folder, name)).size);
      }
    }
  }

  /** Where the next stretch to be spooled begins. */
  get tail(): Position | null {
    return this.#entries.at(-1)?.end ?? this.#state.confirmed;
  }

  get bytes(): number {
    return this.#entries.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The console's position, as last heard. */
  get confirmed(): Position | null {
    return this.#state.confirmed;
  }

  get dropped(): Dropped | null {
    return this.#state.dropped;
  }

  set dropped(dropped: Dropped | null) {
    this.#save({ ...this.#state, dropped });
  }

  /** The oldest that the console lacks, or lacks a part of. */
  first(): Stretch | undefined {
    for (let entry = this.#entries[0]; entry; entry = this.#entries[0]) {
      const stretch = this.#read(entry.name, Stretch);
      if (stretch) return stretch;
      this.#entries.shift();
    }
    return undefined;
  }

  /** True once it is on disk. A stretch with gaps is taken over the limit, since nothing else remembers them. */
  add(stretch: Stretch): boolean {
    const sealed = seal(this.#place.team, stretch);
    const used = this.#entries.reduce((sum, { bytes }) => sum + bytes, 0);
    const fits = stretch.gaps.length > 0 || used + sealed.length <= this.#place.limitBytes;
    const number = Number.parseInt(this.#entries.at(-1)?.name ?? "0", 10) + 1;
    const name = `${`${number}`.padStart(NUMBER_DIGITS, "0")}.batch`;
    this.full = !fits || !this.#write(name, sealed);
    if (this.full) return false;
    this.#index(name, stretch, sealed.length);
    if (this.dropped) this.dropped = narrowed(this.dropped, stretch);
    return true;
  }

  /** The console has said where it is, having just stored `stored` if that is given. Its word always wins. */
  confirm(confirmed: Position | null, stored?: Stretch): void {
    let { dropped } = this;
    if (dropped && stored) dropped = narrowed(dropped, stored);
    if (dropped && confirmed && overtakes(confirmed, dropped.from)) dropped = null;
    if (dropped !== this.dropped || !samePlace(confirmed, this.#state.confirmed))
      this.#save({ confirmed, dropped });
    if (confirmed) this.discard(this.#countBehind(confirmed));
    this.full = false;
  }

  discard(count: number): void {
    for (const { name } of this.#entries.splice(0, count)) this.#remove(name);
  }

  #countBehind(position: Position): number {
    const next = this.#entries.findIndex(({ from }) => samePlace(from, position));
    if (next >= 0) return next;
    return this.#entries.findLastIndex(({ end }) => hasReached(position, end)) + 1;
  }

  #index(name: string, { from, end }: Stretch, size: number): void {
    this.#entries.push({ name, from, end, bytes: Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES });
  }

  #read<Content>(name: string, schema: z.ZodType<Content>): Content | undefined {
    const file = join(this.#place.folder, name);
    const found = unseal(file, this.#place.team, schema);
    if ("content" in found) return found.content;
    this.#warn(`${file} ${found.unfit}, so it was removed and the log is read instead`);
    this.#remove(name);
    return undefined;
  }

  #save(state: State): void {
    this.#state = state;
    this.#write(STATE_FILE, seal(this.#place.team, state));
  }

  #write(name: string, sealed: Buffer): boolean {
    this.#unwritable = !this.#attempt(() => replaceDurably(join(this.#place.folder, name), sealed));
    return !this.#unwritable;
  }

  #remove(name: string): void {
    this.#attempt(() => rmSync(join(this.#place.folder, name), { force: true }));
  }

  /** A full disk must not stop the shipping, which needs no spool. */
  #attempt(change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      if (!this.#unwritable) this.#warn(unusable(error).message);
      return false;
    }
  }
}

function namesIn(folder: string): string[] {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return readdirSync(folder).sort();
  } catch (error) {
    throw unusable(error);
  }
}

function unusable(error: unknown): BoxError {
  const why = `cannot write to the spool (${messageOf(error)})`;
  return new BoxError("home_unusable", `${why}; see docs/runbook.md#spool-unusable`);
}
