// What is remembered of records that found the spool full, in case the log loses them too.
import { Gap, Position } from "@boxmaker/bxcore";
import { z } from "zod";
import { hasReached, overtakes, type Stretch, samePlace } from "../ship/stretch.ts";

/** Further sandboxes are counted together, since a batch takes 100 gaps. */
const MAX_NAMED_SANDBOXES = 64;

export const Dropped = z.object({
  from: Position.nullable(),
  end: Position,
  counts: z.array(Gap.omit({ cause: true, exact: true })),
  /** The log no longer holds `end`. */
  lost: z.boolean(),
});
export type Dropped = z.infer<typeof Dropped>;

/** With the stretch that follows it counted in. */
export function widened(dropped: Dropped | null, { from, end, records }: Stretch): Dropped {
  const counts = new Map(dropped?.counts.map((count) => [count.sandbox, { ...count }]));
  for (const { sandbox: name, time } of records) {
    const sandbox = counts.has(name) || counts.size < MAX_NAMED_SANDBOXES ? name : null;
    const count = counts.get(sandbox) ?? { sandbox, from: time, to: time, count: 0 };
    count.count += 1;
    if (time < count.from) count.from = time;
    if (time > count.to) count.to = time;
    counts.set(sandbox, count);
  }
  return { from: dropped ? dropped.from : from, end, counts: [...counts.values()], lost: false };
}

/** What is left once a stretch is safe. Null if nothing is, or if it is no longer known how much. */
export function narrowed(dropped: Dropped, stretch: Stretch): Dropped | null {
  if (!samePlace(stretch.from, dropped.from))
    return dropped.from && !overtakes(stretch.end, dropped.from) ? dropped : null;
  if (stretch.gaps.length > 0 || hasReached(stretch.end, dropped.end)) return null;
  const counts = new Map(dropped.counts.map((count) => [count.sandbox, { ...count }]));
  for (const { sandbox, time } of stretch.records) {
    const count = counts.get(sandbox) ?? counts.get(null);
    if (count) Object.assign(count, { count: count.count - 1, from: time });
  }
  return { ...dropped, from: stretch.end, counts: [...counts.values()].filter(({ count }) => count > 0) };
}
