import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { untilForeground } from "./foreground.ts";
import { enterRawMode, type RawMode } from "./raw-mode.ts";
import type { Screen } from "./screen.ts";

/** A terminal answers some escape sequences as if with keys. Those answers must not reach the person's shell. */
const ANSWER_QUIET_MS = 50;
const MAX_ANSWER_WAIT_MS = 1000;

/** Standard input, joined to a program's for as long as the run is in the foreground. */
export class Attachment {
  readonly #input: Writable;
  readonly #screen: Screen | undefined;
  #attaching: Promise<void> | undefined;
  #wanted = new AbortController();
  #raw: RawMode | undefined;

  /** With a `screen`, the program has a terminal of its own, and this one only carries bytes. */
  constructor(input: Writable, screen?: Screen) {
    this.#input = input;
    this.#screen = screen;
    process.stdin.on("error", () => input.end());
  }

  /** Resolves once the keys go to the program. */
  attach(): Promise<void> {
    this.#wanted = new AbortController();
    this.#attaching = untilForeground(this.#wanted.signal).then(async (reached) => {
      if (!reached) return;
      if (this.#screen) this.#raw = await enterRawMode();
      this.screenChanged();
      process.stdin.pipe(this.#input);
    });
    return this.#attaching;
  }

  screenChanged(): void {
    this.#raw?.partWith(this.#screen?.undo ?? "");
  }

  /** Leaves the terminal as it was found. */
  async detach(): Promise<void> {
    this.#wanted.abort();
    await this.#attaching;
    process.stdin.unpipe(this.#input);
    const raw = this.#raw;
    this.#raw = undefined;
    if (raw && this.#screen?.escaped) {
      // First, since a mouse or a key would go on sending reports.
      process.stdout.write(this.#screen.undo);
      raw.partWith("");
      await discardAnswers();
    }
    process.stdin.pause();
    await raw?.leave();
  }
}

async function discardAnswers(): Promise<void> {
  let heard = true;
  const hear = (): void => {
    heard = true;
  };
  process.stdin.on("data", hear).resume();
  for (let waitedMs = 0; heard && waitedMs < MAX_ANSWER_WAIT_MS; waitedMs += ANSWER_QUIET_MS) {
    heard = false;
    await sleep(ANSWER_QUIET_MS);
  }
  process.stdin.off("data", hear);
}
