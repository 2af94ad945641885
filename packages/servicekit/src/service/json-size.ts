/** A parsed value takes up to 30 times the room of its text, so a limit on bytes alone would not guard the heap. */
export const MAX_MESSAGE_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Counts commas and opening brackets outside strings, one of which comes before each value. It builds nothing. */
export class ValueCounter {
  #values = 0;
  #inString = false;
  #skip = 0;

  /** Takes the next part of the text, and says whether there are too many by now. */
  overflows(json: Uint8Array): boolean {
    let [values, inString, at] = [this.#values, this.#inString, this.#skip];
    for (; at < json.length && values <= MAX_MESSAGE_VALUES; at++) {
      const byte = json[at];
      if (byte === BACKSLASH) at++;
      else if (byte === QUOTE) inString = !inString;
      else if (!inString && (byte === COMMA || byte === BRACKET || byte === BRACE)) values++;
    }
    [this.#values, this.#inString, this.#skip] = [values, inString, Math.max(at - json.length, 0)];
    return values > MAX_MESSAGE_VALUES;
  }
}

export function hasTooManyValues(json: Buffer): boolean {
  return json.length > MAX_MESSAGE_VALUES && new ValueCounter().overflows(json);
}
