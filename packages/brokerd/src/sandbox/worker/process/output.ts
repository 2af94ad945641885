const KEPT_AT_EACH_END_CHARS = 15_000;

/** The head and the tail of a text of any length. */
export class Output {
  #head = "";
  #tail = "";
  #total = 0;

  add(text: string): void {
    const room = KEPT_AT_EACH_END_CHARS - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail = (this.#tail + text.slice(room)).slice(-KEPT_AT_EACH_END_CHARS);
    this.#total += text.length;
  }

  /** All since the last call. */
  take(): string {
    const lost = this.#total - this.#head.length - this.#tail.length;
    const note =
      lost > 0 ? `\n[${lost} characters left out; send the output to a file to read it all]\n` : "";
    const text = `${this.#head}${note}${this.#tail}`.toWellFormed();
    this.#head = this.#tail = "";
    this.#total = 0;
    return text;
  }
}
