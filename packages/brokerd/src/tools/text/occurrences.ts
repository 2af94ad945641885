import { CR, LF } from "./line-ends.ts";

/** The native search takes quadratic time on a long, repetitive text, and ending its thread does not stop it. */
export const MAX_NATIVE_SEARCH_BYTES = 64;

export interface Wanted {
  readonly bytes: Buffer;
  /** Whether its LF stands for CRLF too. It then holds no CR. */
  readonly eitherEnd: boolean;
  readonly overlapping: boolean;
}

/** The start and end of each place that holds the wanted bytes, in linear time (Knuth, Morris and Pratt). */
export function* occurrences(text: Buffer, wanted: Wanted): Generator<readonly [from: number, to: number]> {
  const { bytes, eitherEnd, overlapping } = wanted;
  const borders = bordersOf(bytes);
  const firstEnd = eitherEnd ? bytes.indexOf(LF) : -1;
  const lead = bytes.subarray(0, Math.min(firstEnd === -1 ? Infinity : firstEnd, MAX_NATIVE_SEARCH_BYTES));
  const isPassedOver = (at: number): boolean => eitherEnd && text[at] === CR && text[at + 1] === LF;
  for (let at = 0, matched = 0; at < text.length; at++) {
    if (matched === 0 && lead.length > 0) at = text.indexOf(lead, at);
    if (at === -1) return;
    if (isPassedOver(at)) continue;
    matched = advanced(bytes, borders, matched, text[at]);
    if (matched < bytes.length) continue;
    let from = at + 1;
    for (let left = matched; left > 0; left--) from -= isPassedOver(from - 2) ? 2 : 1;
    yield [from, at + 1];
    matched = overlapping ? (borders[matched - 1] as number) : 0;
  }
}

/** For each beginning of the bytes, the length of the longest shorter one that also ends it. */
function bordersOf(bytes: Buffer): Int32Array {
  const borders = new Int32Array(bytes.length);
  for (let at = 1; at < bytes.length; at++)
    borders[at] = advanced(bytes, borders, borders[at - 1] as number, bytes[at]);
  return borders;
}

function advanced(bytes: Buffer, borders: Int32Array, matched: number, next: number | undefined): number {
  let length = matched;
  while (length > 0 && bytes[length] !== next) length = borders[length - 1] as number;
  return bytes[length] === next ? length + 1 : 0;
}
