import { BoxError, Time } from "@boxmaker/bxcore";
import { and, desc, eq, isNull, lt, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "../db/connect.ts";
import { machines, revisions } from "../db/schema.ts";
import type { World } from "../world.ts";

const MAX_PAGE_ROWS = 200;
const PAGE_ROWS = 50;

const Summary = z.object({
  number: z.int(),
  by: z.string(),
  published: Time,
  restores: z.int().nullable(),
  /** How many machines run it. `GET /api/machines?revision=` names them. */
  machines: z.int(),
});

export const RevisionNumber = z.coerce.number().pipe(z.int32().min(0));
export const RevisionView = Summary.extend({ text: z.string() });
export const RevisionPage = z.object({ revisions: z.array(Summary), next: z.int().nullable() });
export const RevisionQuery = z.object({
  after: RevisionNumber.optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(PAGE_ROWS),
});

/** Newest first. */
export async function listRevisions(
  { db }: World,
  { after, limit }: z.infer<typeof RevisionQuery>,
): Promise<z.infer<typeof RevisionPage>> {
  const found = await summaries(db, after === undefined ? undefined : lt(revisions.number, after), limit + 1);
  return {
    revisions: found.slice(0, limit),
    next: found.length > limit ? (found[limit - 1]?.number ?? null) : null,
  };
}

export async function getRevision({ db }: World, number: number): Promise<z.infer<typeof RevisionView>> {
  const isIt = eq(revisions.number, number);
  const [summary] = await summaries(db, isIt, 1);
  const [content] = await db.select({ text: revisions.text }).from(revisions).where(isIt);
  if (!summary || !content) throw new BoxError("not_found", `there is no revision ${number}`);
  return { ...summary, ...content };
}

async function summaries(
  db: Database,
  where: SQL | undefined,
  limit: number,
): Promise<z.infer<typeof Summary>[]> {
  const { number, by, published, restores } = revisions;
  const running = db.$count(machines, and(eq(machines.revision, number), isNull(machines.revoked)));
  const rows = await db
    .select({ number, by, published, restores, machines: running })
    .from(revisions)
    .where(where)
    .orderBy(desc(number))
    .limit(limit);
  return rows.map((row) => ({ ...row, published: row.published.toISOString() }));
}
