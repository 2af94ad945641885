import { type DecisionRecord, Gap, type Page, Position, type RequestChange } from "@boxmaker/bxcore";
import { z } from "zod";

/** A batch without its envelope: what takes the console from `from` to `end`. */
export const Stretch = z.object({
  from: Position.nullable(),
  start: Position,
  end: Position,
  gaps: z.array(Gap),
  // The console checks each by itself, so that a bad one blocks nothing.
  records: z.array(z.custom<DecisionRecord>()),
  changes: z.array(z.custom<RequestChange>()),
});
export type Stretch = z.infer<typeof Stretch>;

export function samePlace(one: Position | null, other: Position | null): boolean {
  return one?.log === other?.log && one?.seq === other?.seq && one?.sha256 === other?.sha256;
}

/** Whether `place` is in the same log as `mark`, and not before it. */
export function hasReached(place: Position, mark: Position): boolean {
  return place.log === mark.log && place.seq >= mark.seq;
}

/** Whether the log has nothing after `from`. */
export function isEmpty(from: Position | null, page: Page): boolean {
  return !page.broken && (from === null ? page.end.seq === 0 : samePlace(from, page.end));
}

/** Whether `place` is after `mark` in the same log. No mark is before everything. */
export function overtakes(place: Position, mark: Position | null): boolean {
  return mark === null || (place.log === mark.log && place.seq > mark.seq);
}
