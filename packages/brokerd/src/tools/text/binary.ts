/** How much of a file's start decides whether it is text; git looks at as much. */
export const SNIFF_BYTES = 8000;

/** By its byte-order mark, which Windows tools write. */
export function isUtf16(start: Buffer): boolean {
  return (start[0] === 0xff && start[1] === 0xfe) || (start[0] === 0xfe && start[1] === 0xff);
}

export function looksBinary(start: Buffer): boolean {
  return start.subarray(0, SNIFF_BYTES).includes(0);
}
