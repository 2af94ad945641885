import { MAX_BATCH_BYTES, type SyncMessage, type SyncReply } from "@boxmaker/bxcore";
import { and, desc, eq, gt } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { machines, reviews, revisions } from "../db/schema.ts";
import { storable } from "../db/storable.ts";
import { lockEnrolled, type Machine } from "../machines/row.ts";
import type { World } from "../world.ts";
import { alarmOf, breakBetween } from "./chain.ts";
import { type Arrival, isLate } from "./lateness.ts";

const MAX_REVIEWS = 100;

export async function sync(
  world: World,
  id: string,
  message: SyncMessage,
  arrival: Arrival,
): Promise<SyncReply> {
  const { reply, isNews } = await world.db.transaction(async (tx) => {
    const before = await lockEnrolled(tx, id);
    const now = isLate(before, arrival) ? before : await noteStanding(tx, before, message, arrival);
    const revision = await newerRevision(tx, message.revision, now.refused?.revision);
    const room = MAX_BATCH_BYTES - bytesOf(revision ?? null);
    return {
      reply: { position: now.position, revision, reviews: await unconfirmed(tx, id, room) },
      isNews:
        !before.seen ||
        now.revision !== before.revision ||
        now.alarm !== before.alarm ||
        now.refused?.revision !== before.refused?.revision,
    };
  });
  if (isNews) world.wire.announce("machines");
  return reply;
}

async function noteStanding(
  tx: Database,
  machine: Machine,
  message: SyncMessage,
  { heard, ordinal }: Arrival,
): Promise<Machine> {
  const { head, revision } = message;
  const was = [machine.head, machine.position].find((place) => breakBetween(place, head)) ?? null;
  const refused = storable(message.refused) ?? machine.refused;
  const standing = {
    seen: heard,
    ordinal,
    head,
    revision,
    refused: refused && refused.revision > revision ? refused : null,
    alarm: alarmOf(machine, breakBetween(was, head), was),
  };
  await tx.update(machines).set(standing).where(eq(machines.id, machine.id));
  return { ...machine, ...standing };
}

async function newerRevision(
  tx: Database,
  running: number,
  refused: number | undefined,
): Promise<SyncReply["revision"]> {
  const [latest] = await tx
    .select({ number: revisions.number, signed: revisions.signed })
    .from(revisions)
    .where(gt(revisions.number, Math.max(running, refused ?? 0)))
    .orderBy(desc(revisions.number))
    .limit(1);
  return latest;
}

/** As many as fit in the reply. The rest come with the next. */
async function unconfirmed(tx: Database, machine: string, roomBytes: number): Promise<SyncReply["reviews"]> {
  const sent = await tx
    .select({ id: reviews.id, signed: reviews.signed })
    .from(reviews)
    .where(and(eq(reviews.machine, machine), eq(reviews.state, "sent")))
    .orderBy(reviews.arrival)
    .limit(MAX_REVIEWS);
  let left = roomBytes;
  return sent.filter((review) => {
    left -= bytesOf(review);
    return left >= 0;
  });
}

function bytesOf(value: object | null): number {
  return Buffer.byteLength(JSON.stringify(value));
}
