import { gte, sql } from "drizzle-orm";
import type { Database } from "./connect.ts";
import { deviceCodes, invitations, sessions, verifications } from "./people-schema.ts";
import { decisions, gaps } from "./schema.ts";

/** Ends every session, and every way into one that has been handed out. */
export async function signOutAll(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    for (const table of [invitations, verifications, deviceCodes, sessions]) await tx.delete(table);
  });
}

/** Makes a restored dump safe to serve. It may be run again. */
export async function settleRestored(db: Database): Promise<void> {
  // The dump may hold sessions that have been ended since, and links that have been spent.
  await signOutAll(db);
  // Another server counts transactions from its own start, and a tail would show these as new when it reached them.
  for (const table of [decisions, gaps])
    await db
      .update(table)
      .set({ stored: 0 })
      .where(gte(table.stored, sql`pg_current_xact_id()::text::bigint`));
}
