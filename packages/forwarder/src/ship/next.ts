import type { Page, Position } from "@boxmaker/bxcore";
import type { Spool } from "../spool/spool.ts";
import { stretchOf, uncountedGap } from "./gaps.ts";
import { hasReached, isEmpty, overtakes, type Stretch, samePlace } from "./stretch.ts";

export interface Next {
  readonly stretch: Stretch;
  readonly more: boolean;
  readonly spooled: boolean;
}

/** The spool comes first where it fits, since it may hold what the log has lost. */
export async function nextAfter(
  from: Position | null,
  spool: Spool | undefined,
  read: () => Promise<Page>,
): Promise<Next | undefined> {
  let waiting = spool?.first();
  if (waiting && samePlace(waiting.from, from)) return { stretch: waiting, more: true, spooled: true };
  const page = await read();
  const lostLog = from === null && waiting && waiting.start.log !== page.start.log;
  const cause = page.broken ?? (lostLog ? "replaced" : undefined);
  if (cause && from && waiting?.start.log === from.log && waiting.start.seq < from.seq) {
    // The console has a part of this one, and records do not say where in the log they stood.
    spool?.discard(1);
    waiting = spool?.first();
  }
  if (!cause && waiting && waiting.end.log !== page.start.log) {
    // The console has gone on to the present log, so what is left of an earlier one is behind it.
    spool?.discard(1);
    return nextAfter(from, spool, async () => page);
  }
  if (cause && waiting && (cause === "rewritten" || !hasReached(waiting.start, page.start))) {
    // If the console has passed where this one's own gaps begin, it has some of what they count.
    const gaps =
      from && overtakes(from, waiting.from)
        ? [uncountedGap(cause, from, waiting.start)]
        : [uncountedGap(cause, from, waiting.from ?? waiting.start), ...waiting.gaps];
    return { stretch: { ...waiting, from, gaps }, more: true, spooled: true };
  }
  if (isEmpty(from, page)) return undefined;
  return { stretch: stretchOf(from, page, spool?.dropped ?? null), more: page.more, spooled: false };
}
