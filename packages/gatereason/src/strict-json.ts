const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** A byte order mark is kept, so that the parser refuses it. */
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Outside strings, valid JSON has one colon for each member. */
function memberCount(json: string): number {
  return json.replace(STRING, "").split(":").length - 1;
}

/** One JSON value in valid UTF-8 with no repeated member, or `undefined`. */
export function parseStrictJson(bytes: Uint8Array): unknown {
  try {
    const text = decoder.decode(bytes);
    const value: unknown = JSON.parse(text);
    return memberCount(text) === memberCount(JSON.stringify(value)) ? value : undefined;
  } catch {
    // Junk among the records is expected, and its cause changes nothing.
    return undefined;
  }
}
