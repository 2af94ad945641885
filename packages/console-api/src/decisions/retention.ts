import { lt, sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { decisions, gaps, hours, meetings, retention, totals } from "../db/schema.ts";
import type { World } from "../world.ts";

const STEP_ROWS = 2000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Null until retention has deleted something. */
export async function recordBegins(db: Database): Promise<string | null> {
  const [mark] = await db.select().from(retention);
  return mark?.begins.toISOString() ?? null;
}

/** Whole UTC days go, so that no total counts part of one. Any number of instances may do this at once. */
export async function applyRetention(
  { db, wire }: World,
  days: number,
  stopping: AbortSignal,
): Promise<void> {
  const begins = new Date((Math.floor(Date.now() / DAY_MS) - days) * DAY_MS);
  let marked = false;
  for (const [table, time] of [
    [decisions, decisions.time],
    [gaps, gaps.to],
    [hours, hours.hour],
    [totals, totals.start],
  ] as const) {
    const old = db.select({ row: sql`ctid` }).from(table).where(lt(time, begins)).orderBy(time);
    while (!stopping.aborted && (await old.limit(1)).length > 0) {
      // The mark comes first: a crash may leave rows behind it, but never a hole without it.
      if (!marked) await markBeginning(db, begins);
      marked = true;
      await db.delete(table).where(sql`ctid = any(array${old.limit(STEP_ROWS)})`);
    }
  }
  // After the decisions, so that no row is left without its pairs.
  if (marked && !stopping.aborted) await db.delete(meetings).where(lt(meetings.last, begins));
  if (marked) wire.announce("decisions");
}

async function markBeginning(db: Database, begins: Date): Promise<void> {
  await db
    .insert(retention)
    .values({ begins })
    .onConflictDoUpdate({ target: retention.only, set: { begins }, setWhere: lt(retention.begins, begins) });
}
