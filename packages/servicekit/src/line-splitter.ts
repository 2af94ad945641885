const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, in a bounded room. */
export class LineSplitter {
  readonly #maxBytes: number;
  #held: Buffer[] = [];
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** The lines that this chunk ends. A line that passes the limit gives one `undefined` as it does, and is dropped. */
  *linesIn(chunk: Buffer): Generator<Buffer | undefined> {
    for (let start = 0; start < chunk.length; ) {
      const part = chunk.subarray(start, chunk.indexOf(NEWLINE, start) + 1 || chunk.length);
      start += part.length;
      const fitted = this.#bytes <= this.#maxBytes;
      this.#bytes += part.length;
      const fits = this.#bytes <= this.#maxBytes;
      if (fits) this.#held.push(part);
      else if (fitted) yield undefined;
      if (part.at(-1) !== NEWLINE) return;
      const parts = this.#held;
      this.#held = [];
      this.#bytes = 0;
      if (fits) yield parts.length > 1 ? Buffer.concat(parts) : part;
    }
  }
}
