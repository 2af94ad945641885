// What a pass does while the console is away.
import type { Trip } from "../pass/trip.ts";
import { stretchOf } from "../ship/gaps.ts";
import { isEmpty } from "../ship/stretch.ts";
import { widened } from "./dropped.ts";
import type { Spool } from "./spool.ts";

/** Each step takes one page, and says whether there is more to do. */
async function keepPage({ world, report }: Trip, spool: Spool): Promise<boolean> {
  const from = spool.tail;
  const page = await world.broker.page({ machine: world.machine, after: from });
  if (isEmpty(from, page)) return false;
  const stretch = stretchOf(from, page, spool.dropped);
  if (spool.add(stretch)) {
    report.spooled += stretch.records.length;
    return page.more;
  }
  return !page.broken || spool.add({ ...stretch, end: stretch.start, records: [], changes: [] });
}

async function countPage({ world, report }: Trip, spool: Spool): Promise<boolean> {
  const { machine, broker } = world;
  const from = spool.dropped?.end ?? spool.tail;
  const page = await broker.page({ machine, after: from });
  if (isEmpty(from, page)) return false;
  if (page.broken) {
    // The count makes the gap, unless the log can still go on from the spool's end: then it is of nothing.
    if (!(await broker.page({ machine, after: spool.tail })).broken) spool.dropped = null;
    return keepPage({ world, report }, spool);
  }
  spool.dropped = widened(spool.dropped, stretchOf(from, page, null));
  report.dropped += page.records.length;
  return page.more;
}

/** Spools the log's new pages, and counts those that do not fit. True if the time ran out first. */
export async function fillSpool(trip: Trip, spool: Spool, until: number): Promise<boolean> {
  while (await (spool.full ? countPage : keepPage)(trip, spool)) if (performance.now() > until) return true;
  return false;
}
