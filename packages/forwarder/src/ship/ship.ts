import type { BatchReply, Position } from "@boxmaker/bxcore";
import { ask, unreachable } from "../ask.ts";
import type { Trip } from "../pass/trip.ts";
import type { Spool } from "../spool/spool.ts";
import { stretchOf } from "./gaps.ts";
import { type Next, nextAfter } from "./next.ts";
import { isEmpty, samePlace } from "./stretch.ts";

export interface Progress {
  /** The console's. */
  readonly position: Position | null;
  readonly more: boolean;
}

interface Flight extends Next {
  readonly reply: Promise<BatchReply>;
}

/** Sends at once. `settle` takes the answer. */
function dispatch({ world }: Trip, next: Next): Flight {
  const { machine, link } = world;
  const { stretch, spooled } = next;
  // The machine may have enrolled again, under a new id, since these were spooled.
  const records = spooled ? stretch.records.map((record) => ({ ...record, machine })) : stretch.records;
  const reply = ask(link, "batch", { ...stretch, records });
  // Its failure is thrown where it is settled.
  reply.catch(() => undefined);
  return { ...next, reply };
}

async function settle(
  { report }: Trip,
  { stretch, spooled, reply }: Flight,
  spool?: Spool,
): Promise<BatchReply> {
  const answer = await reply.catch((error: unknown) => {
    // It may have been stored. Spooled as it was sent, it ends where the console's position may now be.
    if (!spooled && spool && samePlace(spool.tail, stretch.from) && spool.add(stretch))
      report.spooled += stretch.records.length;
    throw error;
  });
  if (answer.stored) {
    spool?.confirm(answer.position, stretch);
    report.batches++;
    report.decisions += stretch.records.length;
    report.requests += stretch.changes.filter(({ type }) => type === "opened").length;
    report.gaps.push(...stretch.gaps);
  }
  return answer;
}

/** Sends the page that follows a batch, without waiting for that one's answer. Gaps and the spool go one at a time. */
async function followUp(trip: Trip, { stretch, more }: Flight, spool?: Spool): Promise<Flight | undefined> {
  if (!more || stretch.gaps.length > 0 || spool?.bytes || spool?.dropped) return undefined;
  const { broker, machine } = trip.world;
  // The page is asked for again in its turn, and a failure is thrown then.
  const page = await broker.page({ machine, after: stretch.end }).catch(() => undefined);
  if (!page || page.broken || isEmpty(stretch.end, page)) return undefined;
  return dispatch(trip, { stretch: stretchOf(stretch.end, page, null), more: page.more, spooled: false });
}

/**
 * Sends what follows the console's position, until the log's end or the time `until`. The next batch travels and is
 * checked while the database stores this one. That is safe, since a batch is stored only from the console's position.
 */
export async function ship(
  trip: Trip,
  spool: Spool | undefined,
  start: Position | null,
  until: number,
): Promise<Progress> {
  const { broker, machine } = trip.world;
  let position = start;
  let early: Flight | undefined;
  do {
    const next = early ?? (await nextAfter(position, spool, () => broker.page({ machine, after: position })));
    if (!next) return { position, more: false };
    const wasEarly = early !== undefined;
    const flight = early ?? dispatch(trip, next);
    early = performance.now() < until ? await followUp(trip, flight, spool) : undefined;
    let answer: BatchReply | undefined;
    try {
      answer = await settle(trip, flight, spool);
    } finally {
      // What followed a batch that failed is only accounted for, and the first failure is the one to tell.
      if (early && !answer?.stored) await settle(trip, early, spool).catch(() => undefined);
    }
    if (answer.stored) {
      position = answer.position;
      if (!flight.more) return { position, more: false };
      continue;
    }
    early = undefined;
    // At another instance it may have overtaken the batch before it, whose answer is then the newer.
    if (wasEarly) continue;
    if (samePlace(answer.position, flight.stretch.from)) throw unreachable("it would not store a batch");
    position = answer.position;
    spool?.confirm(position);
  } while (early || performance.now() < until);
  return { position, more: true };
}
