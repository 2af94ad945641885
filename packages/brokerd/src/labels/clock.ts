// Files are stamped by the wall clock, which can be set back. The monotonic clock tells by how much.
import type { Start, Writing } from "../ledger/file-book.ts";

/** The wall clock is known to have been this far ahead of the monotonic one. */
let leadMs = -Infinity;
let totalMs = 0;

/** How far the clock has been set back in all, between one call and the next. */
function setBackMs(): number {
  // The process can be paused between any two of these, so they give only bounds.
  const [beforeMs, wallMs, afterMs] = [performance.now(), Date.now(), performance.now()];
  const [leastMs, mostMs] = [wallMs - afterMs, wallMs + 1 - beforeMs];
  const wentBack = mostMs < leadMs;
  if (wentBack) totalMs += Math.ceil(leadMs - leastMs);
  if (wentBack || leastMs > leadMs) leadMs = leastMs;
  return totalMs;
}

export function startAt(sinceMs: number): Start {
  return { sinceMs, setBackMs: setBackMs() };
}

export interface Span {
  readonly sinceMs: number;
  readonly untilMs: number;
  readonly setBack: boolean;
}

/** The times that a sandbox's writes can bear. It widens at both ends by what the clock has lost since it began. */
export function spanOf({ event, start, untilMs = Infinity }: Writing): Span {
  const lostMs = start ? setBackMs() - start.setBackMs : 0;
  const sinceMs = start ? start.sinceMs - lostMs : Date.parse(event.since);
  return { sinceMs, untilMs: untilMs + lostMs, setBack: lostMs > 0 };
}
