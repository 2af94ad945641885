// Law 10: wherever a batch does not start at the console's position, it says what is missing.
import type { Gap, GapCause, Page, Position } from "@boxmaker/bxcore";
import type { Dropped } from "../spool/dropped.ts";
import { hasReached, type Stretch, samePlace } from "./stretch.ts";

/** Events that nobody read cannot be counted: not all of them are decisions. */
export function uncountedGap(cause: GapCause, after: Position | null, start: Position): Gap {
  const [one, other] = [after?.time ?? start.time, start.time];
  const [from, to] = Date.parse(one) <= Date.parse(other) ? [one, other] : [other, one];
  return { cause, sandbox: null, from, to, count: 0, exact: false };
}

function gapsBefore(start: Position, cause: GapCause, from: Position | null, dropped: Dropped | null): Gap[] {
  const partlyKept = dropped && cause === "pruned" && !hasReached(start, dropped.end);
  if (!dropped?.lost || partlyKept) return [uncountedGap(cause, from, start)];
  const exact = samePlace(from, dropped.from);
  const counted = dropped.counts.map((count) => ({ ...count, cause, exact }));
  if (!exact) return [...counted, uncountedGap(cause, from, start)];
  if (counted.length > 0 && samePlace(dropped.end, start)) return counted;
  return [...counted, uncountedGap(cause, dropped.end, start)];
}

/** The page that was read after `from`. If it is broken, `dropped` is what is known of the loss. */
export function stretchOf(from: Position | null, page: Page, dropped: Dropped | null): Stretch {
  const { broken, start, end, records, changes } = page;
  const gaps = broken ? gapsBefore(start, broken, from, dropped) : [];
  // The log goes on from here, but not as it did when the dropped records were counted.
  if (!broken && dropped?.lost && samePlace(from, dropped.from))
    gaps.push(uncountedGap("rewritten", from, dropped.end));
  return { from, start, end, gaps, records, changes };
}
