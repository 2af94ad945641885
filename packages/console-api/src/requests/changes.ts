// A request's life, as its machine's log tells it. The caller holds the machine's lock.
import type { RequestChange, SharedRequest } from "@boxmaker/bxcore";
import { and, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { requests, reviews } from "../db/schema.ts";

/** Far more than any quorum needs. */
const MAX_STEPS = 256;

export function isRequest(machine: string, id: string): SQL | undefined {
  return and(eq(requests.machine, machine), eq(requests.id, id));
}

/** A change to a request whose opening fell in a gap changes nothing. */
export async function applyChanges(tx: Database, machine: string, changes: RequestChange[]): Promise<void> {
  for (const change of changes) {
    if (change.type === "opened") await open(tx, machine, change.request);
    else if (change.type === "reviewed") await addStep(tx, machine, change);
    else {
      await tx
        .update(requests)
        .set({ closedAs: change.as, closed: new Date(change.time) })
        .where(
          and(
            isRequest(machine, change.request),
            or(isNull(requests.closedAs), eq(requests.closedAs, "lost")),
          ),
        );
    }
  }
}

export async function loseRequests(tx: Database, machine: string): Promise<void> {
  await tx
    .update(requests)
    .set({ closedAs: "lost", closed: new Date() })
    .where(and(eq(requests.machine, machine), isNull(requests.closedAs)));
}

async function open(tx: Database, machine: string, shared: SharedRequest): Promise<void> {
  const { id, replaces } = shared;
  const row = { machine, id, shared, expires: new Date(shared.expires) };
  const added = await tx.insert(requests).values(row).onConflictDoNothing().returning({ id: requests.id });
  if (added.length === 0) {
    await setAside(tx, machine, id);
    await tx.insert(requests).values(row);
  }
  if (replaces === null || replaces === id) return;
  await tx
    .update(requests)
    .set({ successor: id, ...closing("superseded", new Date(shared.opened)) })
    .where(isRequest(machine, replaces));
}

/** Ids are short, so in time a machine uses one again. The earlier request keeps its reviews, under a longer name. */
async function setAside(tx: Database, machine: string, id: string): Promise<void> {
  const renamed = `${id}~${crypto.randomUUID()}`;
  await tx
    .update(requests)
    .set({ id: renamed, ...closing("lost", new Date()) })
    .where(isRequest(machine, id));
  await tx
    .update(requests)
    .set({ successor: renamed })
    .where(and(eq(requests.machine, machine), eq(requests.successor, id)));
  await tx
    .update(reviews)
    .set({ request: renamed })
    .where(and(eq(reviews.machine, machine), eq(reviews.request, id)));
}

function closing(as: "superseded" | "lost", time: Date): { closedAs: SQL; closed: SQL } {
  return {
    closedAs: sql`coalesce(${requests.closedAs}, ${as})`,
    closed: sql`coalesce(${requests.closed}, ${time.toISOString()}::timestamptz)`,
  };
}

async function addStep(
  tx: Database,
  machine: string,
  step: Extract<RequestChange, { type: "reviewed" }>,
): Promise<void> {
  await tx
    .update(requests)
    .set({ steps: sql`${requests.steps} || ${JSON.stringify([step])}::text::jsonb` })
    .where(and(isRequest(machine, step.request), sql`jsonb_array_length(${requests.steps}) < ${MAX_STEPS}`));
  if (step.review === null) return;
  // The log is the last word, whether or not the machine's `confirm` arrived.
  await tx
    .update(reviews)
    .set({ state: "applied", refusal: null })
    .where(and(eq(reviews.id, step.review), eq(reviews.machine, machine), eq(reviews.request, step.request)));
}
