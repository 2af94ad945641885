import { eq, gte, isNull, sql } from "drizzle-orm";
import { OPERATOR } from "../people/invitations.ts";
import { recordAction } from "./actions.ts";
import type { Database } from "./connect.ts";
import { deviceCodes, invitations, people, sessions, verifications } from "./people-schema.ts";
import { decisions, gaps, machines, meetingsMark } from "./schema.ts";

/** Ends every session, and every way into one that has been handed out. */
export async function signOutAll(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    for (const table of [invitations, verifications, deviceCodes, sessions]) await tx.delete(table);
  });
}

/** Makes a restored dump safe to serve. It may be run again. */
export async function settleRestored(db: Database): Promise<void> {
  // It cannot know who has been removed or revoked since, so it lets nobody in until the operator has seen to that.
  await db.transaction(async (tx) => {
    await tx.update(people).set({ held: true });
    await tx.update(machines).set({ held: true }).where(isNull(machines.revoked));
    await recordAction(tx, { email: OPERATOR }, "database_restored", "team");
  });
  // The dump may hold sessions that have been ended since, and links that have been spent.
  await signOutAll(db);
  // Another server counts transactions from its own start, and a tail would show these as new when it reached them.
  for (const table of [decisions, gaps])
    await db
      .update(table)
      .set({ stored: 0 })
      .where(gte(table.stored, sql`pg_current_xact_id()::text::bigint`));
  await db.delete(meetingsMark);
}

/** The operator's word that what the dump lacked has been done again. */
export async function resume(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    for (const table of [people, machines])
      await tx.update(table).set({ held: false }).where(eq(table.held, true));
    await recordAction(tx, { email: OPERATOR }, "team_resumed", "team");
  });
}
