import { printableText } from "@boxmaker/bxcore";
import { quote } from "../terminal/quote.ts";

const GUTTER_COLUMNS = 2;
const MAX_WORD_CHARACTERS = 24;
/** Half of a CRLF or of a surrogate pair, which alone would be shown as an escape. */
const UNFINISHED_CHARACTER = /[\r\ud800-\udbff]$/;
const UNFINISHED_WORD = new RegExp(`[^ \\n]{1,${MAX_WORD_CHARACTERS}}$`, "u");

/** `quote` for text that arrives in pieces, wrapped between words. Blank lines at either end are dropped. */
export class StreamedQuote {
  #held = "";
  /** The row that the cursor is on, already printable. Absent before the first word. */
  #row: string | undefined;
  #lineEnds = 0;

  /** What to write to the terminal for this piece. */
  add(piece: string): string {
    const text = this.#held + piece;
    const nearEdge = (this.#row?.length ?? 0) + text.length + MAX_WORD_CHARACTERS > room();
    this.#held = (nearEdge ? UNFINISHED_WORD : UNFINISHED_CHARACTER).exec(text)?.[0] ?? "";
    return this.#lay(text.slice(0, text.length - this.#held.length));
  }

  /** What is left to write, up to the start of a fresh line. */
  end(): string {
    const rest = this.#lay(this.#held) + (this.#row === undefined ? "" : "\n");
    this.#held = "";
    this.#row = undefined;
    this.#lineEnds = 0;
    return rest;
  }

  #lay(text: string): string {
    let laid = "";
    for (const [token] of printableText(text).matchAll(/[\n ]|[^\n ]+/g)) {
      if (token === "\n") this.#lineEnds++;
      else laid += this.#place(token);
    }
    return laid;
  }

  #place(token: string): string {
    const row = this.#row;
    const fits = (row?.length ?? 0) + token.length <= room();
    if (row !== undefined && this.#lineEnds === 0) {
      if (fits || (token !== " " && !row.endsWith(" "))) return this.#extend(row, token);
      if (token === " ") {
        this.#row = `${row} `;
        return "";
      }
    }
    const blankRows = `${quote("")}\n`.repeat(Math.max(this.#lineEnds - 1, 0));
    this.#row = token;
    this.#lineEnds = 0;
    return (row === undefined ? "" : `\n${blankRows}`) + quote(token);
  }

  /** Rows are measured here only for looks. It is `quote` that keeps wide text behind the gutter. */
  #extend(row: string, token: string): string {
    this.#row = row + token;
    return process.stdout.columns ? quote(this.#row).slice(quote(row).length) : token;
  }
}

function room(): number {
  return (process.stdout.columns || Number.POSITIVE_INFINITY) - GUTTER_COLUMNS;
}
