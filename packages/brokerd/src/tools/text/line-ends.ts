import { SNIFF_BYTES } from "./binary.ts";

export const LF = 0x0a;
export const CR = 0x0d;

/** The byte that ends a file's lines, told from its start. Where there is an LF, a lone CR only redraws a line. */
export function lineEndOf(bytes: Buffer): typeof LF | typeof CR {
  const start = bytes.subarray(0, SNIFF_BYTES);
  // A CR at the very edge may have its LF just beyond.
  return !start.includes(LF) && start.subarray(0, SNIFF_BYTES - 1).includes(CR) ? CR : LF;
}
