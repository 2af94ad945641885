/** A parsed value takes up to 30 times the room of its text, so a limit on bytes alone would not guard the heap. */
export const MAX_MESSAGE_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Counts commas and opening brackets outside strings, one of which comes before each value. It builds nothing. */
export function hasTooManyValues(json: Buffer): boolean {
  if (json.length <= MAX_MESSAGE_VALUES) return false;
  let values = 0;
  let inString = false;
  for (let at = 0; at < json.length && values <= MAX_MESSAGE_VALUES; at++) {
    const byte = json[at];
    if (byte === BACKSLASH) at++;
    else if (byte === QUOTE) inString = !inString;
    else if (!inString && (byte === COMMA || byte === BRACKET || byte === BRACE)) values++;
  }
  return values > MAX_MESSAGE_VALUES;
}
