// Rate limits. They are counted in the database, so they hold across instances.
import { BoxError } from "@boxmaker/bxcore";
import { and, eq, gt, lt, sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { attempts, deviceCodes, invitations, sessions, verifications } from "../db/people-schema.ts";

const WINDOW_MINUTES = 15;
const MAX_GUESSES = { pair: 10, client: 100, account: 100 };
const MAX_STARTS = 300;

type Limit = readonly [key: string, most: number];

/** The narrowest is first, so one client cannot use up an account's allowance and lock its owner out. */
export function guessLimits(client: string, email: string): Limit[] {
  return [
    [`pair ${client} ${email}`, MAX_GUESSES.pair],
    [`client ${client}`, MAX_GUESSES.client],
    [`account ${email}`, MAX_GUESSES.account],
  ];
}

export function startLimits(client: string): Limit[] {
  return [[`start ${client}`, MAX_STARTS]];
}

/** It is counted before it is tried, so that guesses sent at once cannot all slip under. */
export function countAttempt(db: Database, limits: Limit[]): Promise<void> {
  const expiresAt = sql`now() + ${WINDOW_MINUTES} * interval '1 minute'`;
  const over = sql`${attempts.expiresAt} < now()`;
  const set = {
    count: sql`case when ${over} then 1 else ${attempts.count} + 1 end`,
    expiresAt: sql`case when ${over} then ${expiresAt} else ${attempts.expiresAt} end`,
  };
  // A refusal rolls back, so it leaves no row behind.
  return db.transaction(async (tx) => {
    for (const [key, most] of limits) {
      const [row] = await tx
        .insert(attempts)
        .values({ key, count: 1, expiresAt })
        .onConflictDoUpdate({ target: attempts.key, set })
        .returning();
      if (row && row.count <= most) continue;
      throw new BoxError("limit_reached", `too many attempts; try again in ${WINDOW_MINUTES} minutes`);
    }
  });
}

export async function forgiveAttempt(db: Database, limits: Limit[]): Promise<void> {
  for (const [key] of limits) {
    await db
      .update(attempts)
      .set({ count: sql`${attempts.count} - 1` })
      .where(and(eq(attempts.key, key), gt(attempts.count, 0)));
  }
}

export async function deleteExpired(db: Database): Promise<void> {
  for (const table of [attempts, deviceCodes, invitations, sessions, verifications]) {
    await db.delete(table).where(lt(table.expiresAt, sql`now()`));
  }
}
