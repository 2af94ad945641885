import { BoxError, printableLine } from "@boxmaker/bxcore";
import { lineEndOf } from "../text/line-ends.ts";
import { compilePattern, type Pattern, requiredBytes } from "./pattern.ts";

const MAX_SHOWN_LINE_CHARS = 400;
const MAX_OUTPUT_CHARS = 256 * 1024;

/** The matching lines so far, as `path:line:text`. */
export class Matches {
  readonly lines: string[] = [];
  /** Set once a match was found that there is no room for. */
  overflowed = false;
  #chars = 0;
  readonly #pattern: RegExp;
  readonly #required: Buffer | undefined;
  readonly #limit: number;

  constructor(pattern: Pattern, limit: number) {
    this.#pattern = compilePattern(pattern);
    this.#required = requiredBytes(pattern);
    this.#limit = limit;
  }

  scan(path: string, bytes: Buffer): void {
    if (this.#required && !bytes.includes(this.#required)) return;
    const [text, lineEnd] = [bytes.toString(), String.fromCharCode(lineEndOf(bytes))];
    let start = text.startsWith("\ufeff") ? 1 : 0;
    for (let number = 1; start < text.length && !this.overflowed; number++) {
      const found = text.indexOf(lineEnd, start);
      const end = found === -1 ? text.length : found;
      const line = text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
      const at = this.#find(line);
      if (at !== -1) this.#add(`${printableLine(path)}:${number}:${excerpt(line, at)}`);
      start = end + 1;
    }
  }

  #find(line: string): number {
    try {
      return line.search(this.#pattern);
    } catch (cause) {
      // The engine throws when it runs out of room to backtrack.
      throw new BoxError("too_large", "a line is too long for this pattern", { cause });
    }
  }

  #add(line: string): void {
    this.#chars += line.length;
    this.overflowed = this.lines.length === this.#limit || this.#chars > MAX_OUTPUT_CHARS;
    // A slice would keep its whole file in memory; a copy does not, and mends a character that was cut in two.
    if (!this.overflowed) this.lines.push(Buffer.from(line).toString());
  }
}

function excerpt(line: string, at: number): string {
  if (line.length <= MAX_SHOWN_LINE_CHARS) return line;
  const start = Math.max(0, at - MAX_SHOWN_LINE_CHARS / 4);
  const end = start + MAX_SHOWN_LINE_CHARS;
  return `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
}
