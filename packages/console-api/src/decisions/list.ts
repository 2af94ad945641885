import { and, desc, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { decisions, gaps } from "../db/schema.ts";
import { narrowed } from "./meetings.ts";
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

const placeOf = (row: Row): Place => [Date.parse(row.time), row.id];

/** Newest first. */
export async function listRows(
  db: Database,
  filter: Filter,
  before: Place | undefined,
  limit: number,
): Promise<{ rows: Row[]; next: Place | undefined }> {
  const earlier = (time: SQLWrapper, id: SQLWrapper): SQL | undefined =>
    before &&
    sql`(${time}, ${id}) < (${new Date(before[0]).toISOString()}::timestamptz, ${before[1]}::bigint)`;
  const within = await narrowed(db, filter);
  const { where, leading } = decisionsMatching(within ?? filter);
  const decided = within
    ? await db
        .select()
        .from(decisions)
        .where(and(where, earlier(decisions.time, decisions.id)))
        .orderBy(...[...leading, decisions.time, decisions.id].map(desc))
        .limit(limit + 1)
    : [];
  // Read second, so that no decision is seen without a gap that was stored with it.
  const missing = await db
    .select()
    .from(gaps)
    .where(and(gapsMatching(filter), earlier(gaps.to, gapId)))
    .orderBy(desc(gaps.to), desc(gapId))
    .limit(limit + 1);
  const found = [...decided.map(decisionRow), ...missing.map(gapRow)];
  const rows = missing.length > 0 ? found.sort((a, b) => comparePlaces(placeOf(b), placeOf(a))) : found;
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last && placeOf(last) };
}
