// Ids are handed out before a commit, so a reader that followed them would step over a slow transaction's rows.
// This follows transaction numbers instead, and stays behind the oldest that is still open.
import { and, gte, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { decisions, gaps } from "../db/schema.ts";
import {
  comparePlaces,
  decisionRow,
  decisionsMatching,
  type Filter,
  gapId,
  gapRow,
  gapsMatching,
  type Place,
  type Row,
} from "./rows.ts";

/** Nothing will ever be stored before this place. */
export async function horizonOf(db: Database): Promise<Place> {
  const [row] = await db
    .select({ oldest: sql`pg_snapshot_xmin(snapshot)::text`.mapWith(Number) })
    .from(sql`pg_current_snapshot() snapshot`);
  return [row?.oldest ?? 0, Number.MIN_SAFE_INTEGER];
}

/** In the order of storing. `more` means that some wait, beyond the limit or behind an open transaction. */
export async function tailRows(
  db: Database,
  filter: Filter,
  after: Place,
  limit: number,
): Promise<{ rows: Row[]; next: Place; more: boolean }> {
  const horizon = await horizonOf(db);
  const fresh = (stored: SQLWrapper, id: SQLWrapper): SQL | undefined =>
    and(sql`(${stored}, ${id}) > (${after[0]}::bigint, ${after[1]}::bigint)`, lt(stored, horizon[0]));
  const [decided, missing, ...held] = await Promise.all([
    db
      .select()
      .from(decisions)
      .where(and(decisionsMatching(filter).where, fresh(decisions.stored, decisions.id)))
      .orderBy(decisions.stored, decisions.id)
      .limit(limit + 1),
    db
      .select()
      .from(gaps)
      .where(and(gapsMatching(filter), fresh(gaps.stored, gapId)))
      .orderBy(gaps.stored, gapId)
      .limit(limit + 1),
    ...[decisions, gaps].map((table) =>
      db
        .select({ id: table.id })
        .from(table)
        .where(
          and(
            gte(table.stored, horizon[0]),
            lt(table.stored, sql`pg_snapshot_xmax(pg_current_snapshot())::text::bigint`),
          ),
        )
        .orderBy(table.stored)
        .limit(1),
    ),
  ]);
  const found = [
    ...decided.map((row) => ({ place: [row.stored, row.id] as const, row: decisionRow(row) })),
    ...missing.map((row) => ({ place: [row.stored, -row.id] as const, row: gapRow(row) })),
  ].sort((a, b) => comparePlaces(a.place, b.place));
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    rows: found.slice(0, limit).map(({ row }) => row),
    next: last?.place ?? horizon,
    more: last !== undefined || held.flat().length > 0,
  };
}
