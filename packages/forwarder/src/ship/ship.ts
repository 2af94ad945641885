import type { Page, Position } from "@boxmaker/bxcore";
import { ask, unreachable } from "../ask.ts";
import type { Trip } from "../pass/trip.ts";
import type { Spool } from "../spool/spool.ts";
import { stretchOf, uncountedGap } from "./gaps.ts";
import { hasReached, isEmpty, overtakes, type Stretch, samePlace } from "./stretch.ts";

export interface Progress {
  /** The console's. */
  readonly position: Position | null;
  readonly more: boolean;
}

interface Next {
  readonly stretch: Stretch;
  readonly more: boolean;
  readonly spooled: boolean;
}

/** The spool comes first where it fits, since it may hold what the log has lost. */
async function nextAfter(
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

async function send({ world, report }: Trip, { stretch, spooled }: Next, spool?: Spool): Promise<Progress> {
  const { machine, link } = world;
  // The machine may have enrolled again, under a new id, since these were spooled.
  const records = spooled ? stretch.records.map((record) => ({ ...record, machine })) : stretch.records;
  const { stored, position } = await ask(link, "batch", { ...stretch, records }).catch((error: unknown) => {
    // It may have been stored. Spooled as it was sent, it ends where the console's position may now be.
    if (!spooled && spool && samePlace(spool.tail, stretch.from) && spool.add(stretch))
      report.spooled += records.length;
    throw error;
  });
  if (samePlace(position, stretch.from)) throw unreachable("it would not store a batch");
  spool?.confirm(position, stored ? stretch : undefined);
  if (stored) {
    report.batches++;
    report.decisions += records.length;
    report.requests += stretch.changes.filter(({ type }) => type === "opened").length;
    report.gaps.push(...stretch.gaps);
  }
  return { position, more: !stored };
}

/** Sends what follows the console's position, until the log's end or the time `until`. */
export async function ship(
  trip: Trip,
  spool: Spool | undefined,
  start: Position | null,
  until: number,
): Promise<Progress> {
  const { broker, machine } = trip.world;
  let position = start;
  let ahead: { after: Position; page: Promise<Page> } | undefined;
  const read = (): Promise<Page> =>
    ahead && samePlace(ahead.after, position) ? ahead.page : broker.page({ machine, after: position });
  do {
    const next = await nextAfter(position, spool, read);
    if (!next) return { position, more: false };
    const after = next.stretch.end;
    ahead = next.more && !next.spooled ? { after, page: broker.page({ machine, after }) } : undefined;
    // If it is needed after all, its failure is thrown there.
    ahead?.page.catch(() => undefined);
    const sent = await send(trip, next, spool);
    position = sent.position;
    if (!sent.more && !next.more) return sent;
  } while (performance.now() < until);
  return { position, more: true };
}
