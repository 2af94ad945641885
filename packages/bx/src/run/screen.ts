// What a program has done to the terminal, as far as its output shows.

const ESC = "\u001b";
const MAX_SEQUENCE_BYTES = 256;

const ALTERNATE_SCREENS = ["47", "1047", "1049"];
const CURSOR = "25";
const BRACKETED_PASTE = "2004";
/** DEC private modes that a shell expects to be on, and to be off: keys, mouse, focus and held drawing. */
const USUALLY_ON = [CURSOR, "7"];
const USUALLY_OFF = [
  ...ALTERNATE_SCREENS,
  BRACKETED_PASTE,
  ..."1 9 1000 1002 1003 1004 1006 1015 2026".split(" "),
];

/** Each of these is matched against what follows an ESC. */
const PRIVATE_MODES = /^\[\?([\d;]+)([hl])/;
const KITTY_KEYS = /^\[([<>])\d*u/;
const OTHER_KEYS = /^\[>4(?:;(\d))?m/;
const UNFINISHED = /^(?:\[[0-?]*[ -/]*|[\]P_][ -~\x80-\xff]*)?$/;

export class Screen {
  /** For each setting that is not as usual, the sequences that make it so and that undo it. */
  readonly #changed = new Map<string, readonly [redo: string, undo: string]>();
  #unfinished = "";
  /** Whether there has been any escape sequence, and so perhaps one that the terminal answers. */
  escaped = false;

  read(chunk: Buffer): void {
    if (this.#unfinished === "" && !chunk.includes(ESC)) return;
    this.escaped = true;
    const sequences = (this.#unfinished + chunk.toString("latin1")).split(ESC).slice(1);
    for (const sequence of sequences) this.#apply(sequence);
    const last = sequences.at(-1) ?? "";
    this.#unfinished = last.length < MAX_SEQUENCE_BYTES && UNFINISHED.test(last) ? ESC + last : "";
  }

  /** Anything written now would become part of the program's escape sequence. */
  get midSequence(): boolean {
    return this.#unfinished !== "";
  }

  /** Agents draw in place without the alternate screen, but they hide the cursor or take pasted text. */
  get owned(): boolean {
    return [...ALTERNATE_SCREENS, CURSOR, BRACKETED_PASTE].some((mode) => this.#changed.has(mode));
  }

  get undo(): string {
    const undone = [...this.#changed.values()].map(([, undo]) => ESC + undo).reverse();
    return undone.join("") + (this.escaped ? `${ESC}[m` : "");
  }

  get redo(): string {
    return [...this.#changed.values()].map(([redo]) => ESC + redo).join("");
  }

  #apply(sequence: string): void {
    const [, modes, state] = PRIVATE_MODES.exec(sequence) ?? [];
    for (const mode of modes?.split(";") ?? []) {
      const usual = USUALLY_ON.includes(mode) ? "h" : USUALLY_OFF.includes(mode) ? "l" : state;
      this.#set(mode, state !== usual, `[?${mode}${state}`, `[?${mode}${usual}`);
    }
    const kitty = KITTY_KEYS.exec(sequence);
    if (kitty) this.#set("kitty keys", kitty[1] === ">", kitty[0], "[<u");
    const other = OTHER_KEYS.exec(sequence);
    if (other) this.#set("other keys", Number(other[1]) > 0, other[0], "[>4m");
  }

  #set(name: string, changed: boolean, redo: string, undo: string): void {
    if (changed) this.#changed.set(name, [redo, undo]);
    else this.#changed.delete(name);
  }
}
