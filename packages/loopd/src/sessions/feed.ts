import { randomUUID } from "node:crypto";
import type { FollowedEvent, LoopEvent } from "@boxmaker/bxcore";
import { unlessAborted } from "../loop/world.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { replay } from "./replay.ts";

/** At this many the older half goes. A follower that is further behind is served from the transcript. */
const MAX_KEPT_EVENTS = 4096;
/** Results are the bulk of a feed. */
const MAX_KEPT_RESULT_CHARACTERS = 16 * 1024 * 1024;

interface Item extends FollowedEvent {
  readonly index: number;
  /** How long the transcript was when it was published. */
  readonly lines: number;
}

/** How many of a transcript's lines the follower who gives this id has had the events of. */
export function linesSeen(id: string): number {
  return Number.parseInt(id, 10) || 0;
}

/**
 * The events of one turn in this process. An id is `LINES.FEED.INDEX`: this feed goes on exactly from the
 * index, and any other from the transcript's line.
 */
export class Feed {
  readonly turn: string;
  readonly #name = randomUUID().slice(0, 8);
  readonly #transcript: Transcript;
  /** What the turn waits for, by what would end each wait. */
  readonly #waits = new Map<string, Item>();
  #items: Item[] = [];
  #first = 0;
  /** The events of this many lines are only on disk. */
  #linesBefore: number;
  #resultCharacters = 0;
  #closed = false;
  #changed: PromiseWithResolvers<void> | undefined;

  constructor(transcript: Transcript, turn: string) {
    this.turn = turn;
    this.#transcript = transcript;
    this.#linesBefore = transcript.history.lines;
  }

  get waiting(): boolean {
    return this.#waits.size > 0;
  }

  publish(event: LoopEvent): void {
    const index = this.#first + this.#items.length;
    const { lines } = this.#transcript.history;
    const item = { id: `${lines}.${this.#name}.${index}`, event, index, lines };
    if (event.type === "end") this.#waits.clear();
    else if (isWait(event)) this.#waits.set(subjectOf(event), item);
    else this.#waits.delete(subjectOf(event));

    if (this.#items.length >= MAX_KEPT_EVENTS) this.#drop(MAX_KEPT_EVENTS / 2);
    if (this.#resultCharacters > MAX_KEPT_RESULT_CHARACTERS) this.#drop(this.#items.length);
    this.#resultCharacters += resultCharactersOf(event);
    this.#items.push(item);
    this.#wake();
  }

  close(): void {
    this.#closed = true;
    this.#wake();
  }

  /** In batches. A wait that is already over is left out, so nobody is asked about a request that has gone. */
  async *follow(after: string, signal: AbortSignal): AsyncGenerator<FollowedEvent[]> {
    const [, name, index] = after.split(".");
    let next = name === this.#name && Number(index) >= 0 ? Number(index) + 1 : -1;
    let seen = linesSeen(after);
    for (;;) {
      const missed = next < this.#first ? this.#missed(seen, next) : [];
      const fresh = this.#items.slice(Math.max(next - this.#first, 0));
      const batch = fresh.filter(
        (item) => !isWait(item.event) || this.#waits.get(subjectOf(item.event)) === item,
      );
      next = this.#first + this.#items.length;
      seen = fresh.at(-1)?.lines ?? Math.max(seen, this.#linesBefore);
      const closed = this.#closed;
      this.#changed ??= Promise.withResolvers();
      const changed = this.#changed.promise;
      yield [...missed, ...batch];
      if (closed) return;
      await unlessAborted(changed, signal);
    }
  }

  #missed(seen: number, next: number): FollowedEvent[] {
    const waits = [...this.#waits.values()].filter(({ index }) => index >= next && index < this.#first);
    const id = `${this.#linesBefore}.${this.#name}.${this.#first - 1}`;
    const replayed = replay(this.#transcript, this.turn, seen, this.#linesBefore);
    return [...replayed, ...waits.map(({ event }) => ({ id, event }))];
  }

  #drop(count: number): void {
    for (const { event, lines } of this.#items.splice(0, count)) {
      this.#resultCharacters -= resultCharactersOf(event);
      this.#linesBefore = lines;
    }
    this.#first += count;
  }

  #wake(): void {
    this.#changed?.resolve();
    this.#changed = undefined;
  }
}

function isWait({ type }: LoopEvent): boolean {
  return type === "pending" || type === "waiting";
}

/** A wait and the event that ends it have the same subject. */
function subjectOf(event: LoopEvent): string {
  if (event.type === "waiting") return `${event.for} ${event.child}`;
  if (event.type === "resumed") return `${event.after} ${event.child}`;
  return "call" in event ? event.call : "";
}

function resultCharactersOf(event: LoopEvent): number {
  return event.type === "outcome" ? (event.result?.content.length ?? 0) : 0;
}
