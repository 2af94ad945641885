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
  if (!spool.add(stretch)) return !page.broken;
  report.spooled += stretch.records.length;
  return page.more;
}

async function countPage({ world, report }: Trip, spool: Spool): Promise<boolean> {
  const { machine, broker } = world;
  const from = spool.dropped?.end ?? spool.tail;
  const page = await broker.page({ machine, after: from });
  if (isEmpty(from, page)) return false;
  if (page.broken) {
    await checkDropped({ world, report }, spool);
    return (await keepPage({ world, report }, spool)) && !spool.full;
  }
  spool.dropped = widened(spool.dropped, stretchOf(from, page, null));
  report.dropped += page.records.length;
  return page.more;
}

/** Notices if the log has lost records that were dropped from the spool. */
export async function checkDropped({ world }: Trip, spool: Spool): Promise<void> {
  const { dropped } = spool;
  if (!dropped || dropped.lost) return;
  const { broken } = await world.broker.page({ machine: world.machine, after: dropped.end });
  if (broken) spool.dropped = { ...dropped, lost: true };
}

/** Spools the log's new pages, and counts those that do not fit. True if the time ran out first. */
export async function fillSpool(trip: Trip, spool: Spool, until: number): Promise<boolean> {
  while (await (spool.full ? countPage : keepPage)(trip, spool)) if (performance.now() > until) return true;
  return false;
}
