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
  if (!dropped || partlyKept) return [uncountedGap(cause, from, start)];
  const counted = dropped.counts.map((count) => ({ ...count, cause, exact: true }));
  if (!samePlace(from, dropped.from)) return [...counted, uncountedGap(cause, from, start)];
  if (counted.length > 0 && samePlace(dropped.end, start)) return counted;
  return [...counted, uncountedGap(cause, dropped.end, start)];
}

/** The page that was read after `from`. If it is broken, `dropped` is what is known of the loss. */
export function stretchOf(from: Position | null, page: Page, dropped: Dropped | null): Stretch {
  const { broken, start, end, records, changes } = page;
  return { from, start, end, gaps: broken ? gapsBefore(start, broken, from, dropped) : [], records, changes };
}
