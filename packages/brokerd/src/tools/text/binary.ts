/** How much of a file's start decides whether it is text; git looks at as much. */
export const SNIFF_BYTES = 8000;

/** By its byte-order mark, which Windows tools write. */
export function isUtf16(start: Buffer): boolean {
  return ["fffe", "feff"].includes(start.toString("hex", 0, 2));
}

export function looksBinary(start: Buffer): boolean {
  return start.subarray(0, SNIFF_BYTES).includes(0);
}
