import { printableLine } from "@boxmaker/bxcore";
import { paint } from "../terminal/colour.ts";
import { count } from "../terminal/layout.ts";
import type { Screen } from "./screen.ts";

const MAX_HELD_NOTES = 100;
const BELL = "\u0007";

type Drawing = Pick<Screen, "owned" | "midSequence">;

export interface Note {
  readonly text: string;
  /** Something waits for the person's answer. */
  readonly request?: string | undefined;
}

export function formatNote({ text, request }: Note): string {
  const named = request === undefined || text.includes(request);
  const line = named ? text : `${text} (bx requests ${request})`;
  return `${paint("yellow", "bx:", process.stderr)} ${printableLine(line)}`;
}

/** Notes for standard error, held back while a program draws on the terminal there. */
export class Notes {
  readonly #screen: Drawing | undefined;
  #held: string[] = [];
  #dropped = 0;
  #alert = "";

  constructor(screen?: Drawing) {
    this.#screen = screen;
  }

  add(note: Note): void {
    if (this.#held.push(formatNote(note)) > MAX_HELD_NOTES) {
      this.#held.shift();
      this.#dropped++;
    }
    // OSC 9 is a desktop notification. It holds our words alone, and terminals that lack it ignore it.
    if (note.request !== undefined && this.#screen)
      this.#alert = `\u001b]9;Boxmaker: a request waits; run bx requests${BELL}${BELL}`;
    this.offer();
  }

  /** Writes what the screen has room for now. */
  offer(): void {
    if (this.#screen?.midSequence) return;
    if (this.#alert) process.stderr.write(this.#alert);
    this.#alert = "";
    if (!this.#screen?.owned) this.flush();
  }

  flush(): void {
    if (this.#dropped > 0)
      this.#held.unshift(
        formatNote({ text: `${count(this.#dropped, "earlier note")} left out; see bx log` }),
      );
    // A terminal in raw mode adds no carriage return.
    for (const line of this.#held) process.stderr.write(line + (this.#screen ? "\r\n" : "\n"));
    this.#held = [];
    this.#dropped = 0;
  }
}
