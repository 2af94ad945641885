// Law 10 at the console: each stretch of a log is stored once, or a gap stands in its place.
import { type Batch, type BatchReply, BoxError, type Gap, type Position } from "@boxmaker/bxcore";
import { eq } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { gaps, machines } from "../db/schema.ts";
import { storable } from "../db/storable.ts";
import { lockEnrolled, type Machine } from "../machines/row.ts";
import { applyChanges, loseRequests } from "../requests/changes.ts";
import type { Topic, World } from "../world.ts";
import { type AlarmCause, alarmOf, breakBetween, formerLogs, isSamePlace, resumption } from "./chain.ts";
import { decisionsInsert } from "./insert-decisions.ts";
import { nearestTime, type Sifted, sift } from "./sift.ts";

export async function storeBatch(world: World, id: string, batch: Batch): Promise<BatchReply> {
  const sifted = sift(batch);
  const insert = sifted.records.length > 0 ? decisionsInsert(id, sifted.records) : undefined;
  const { reply, topics } = await world.db.transaction(async (tx) => {
    const machine = await lockEnrolled(tx, id);
    if (!isSamePlace(machine.position, batch.from))
      return { reply: { stored: false, position: machine.position }, topics: [] };
    checkRange(batch);
    const resumed = resumption(machine, batch.start);
    if (insert && !resumed) await tx.execute(insert);
    const topics = resumed
      ? await store(tx, machine, skippingTo(resumed, batch), { records: [], changes: [], malformed: 0 })
      : await store(tx, machine, batch, sifted);
    return { reply: { stored: !resumed, position: resumed ?? batch.end }, topics };
  });
  // Committed. If the reply is lost from here on, the batch comes again and its `from` is no longer the position.
  for (const topic of topics) world.wire.announce(topic);
  if (reply.stored) world.tally?.batch(sifted.records.length, gapsOf(batch, sifted.malformed).length);
  return reply;
}

/** Stores all but the decisions, and gives what has changed. */
async function store(
  tx: Database,
  machine: Machine,
  batch: Batch,
  { records, changes, malformed }: Sifted,
): Promise<Topic[]> {
  const { id, position } = machine;
  const missing = gapsOf(batch, malformed);
  const losesLog = missing.some(({ cause }) => cause !== "malformed");
  const damage = damageIn(batch);
  if (missing.length > 0) await tx.insert(gaps).values(missing.map((gap) => rowOf(id, gap)));
  // What became of them may be in the part that is lost.
  if (losesLog) await loseRequests(tx, id);
  await applyChanges(tx, id, changes);
  await tx
    .update(machines)
    .set({
      position: batch.end,
      formerly: formerLogs(machine, batch.end),
      alarm: alarmOf(machine, damage, position),
    })
    .where(eq(machines.id, id));
  const topics: Topic[] = [];
  if (records.length > 0 || missing.length > 0) topics.push("decisions");
  if (changes.length > 0 || losesLog) topics.push("requests");
  if (damage) topics.push("machines");
  return topics;
}

/**
 * Records do not say where in the log they stood, so none is kept, and the forwarder reads on from `place`. What is
 * missing is the end of the log in between, which a span up to this log's old start would not cover.
 */
function skippingTo(place: Position, batch: Batch): Batch {
  const span = { from: (batch.from ?? place).time, to: new Date().toISOString() };
  const gaps = batch.gaps.map((gap) => (gap.count === 0 ? { ...gap, ...span } : gap));
  return { ...batch, start: place, end: place, gaps };
}

/** A batch that brought something and left the position where it was could be stored twice. */
function checkRange({ from, start, end, records, changes, gaps }: Batch): void {
  const isEmpty = records.length + changes.length + gaps.length === 0;
  if (breakBetween(start, end) || (isSamePlace(from, end) && !(isEmpty && isSamePlace(from, start))))
    throw new BoxError(
      "invalid_request",
      "a batch must end after its start, in the same log, and not at its from",
    );
}

function gapsOf({ from, start, end, gaps: named }: Batch, malformed: number): Gap[] {
  const all = [...named];
  if (!isSamePlace(from, start) && named.length === 0) {
    const since = (from ?? start).time;
    all.push({ cause: "unexplained", sandbox: null, from: since, to: start.time, count: 0, exact: false });
  }
  if (malformed > 0)
    all.push({
      cause: "malformed",
      sandbox: null,
      from: start.time,
      to: end.time,
      count: malformed,
      exact: true,
    });
  return all;
}

function damageIn({ from, start, gaps: named }: Batch): AlarmCause | undefined {
  const admitted = named
    .map(({ cause }) => cause)
    .find((cause) => cause === "rewritten" || cause === "replaced");
  return admitted ?? breakBetween(from, start);
}

/** A clock that was set back can give a span that ends before it starts. */
function rowOf(machine: string, gap: Gap): typeof gaps.$inferInsert {
  const [from, to] = [nearestTime(gap.from), nearestTime(gap.to)];
  return { ...storable(gap), machine, ...(from > to ? { from: to, to: from } : { from, to }) };
}
