import { BoxError } from "@boxmaker/bxcore";
import { and, desc, eq, gte, lt, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "../db/connect.ts";
import { lock } from "../db/lock.ts";
import { gaps, hours, totals } from "../db/schema.ts";
import { Filter, gapsMatching } from "./rows.ts";

const STEP_MS = { hour: 60 * 60 * 1000, day: 24 * 60 * 60 * 1000 };
const DEFAULT_STEPS = { hour: 24, day: 30 };
const MAX_STEPS = 1000;
const TOP_DESTINATIONS = 10;

export const ChartQuery = Filter.pick({ machine: true, from: true, to: true }).extend({
  step: z.enum(["hour", "day"]).default("hour"),
});
type ChartQuery = z.infer<typeof ChartQuery>;

export const Total = z.object({
  time: z.iso.datetime(),
  allowed: z.int(),
  denied: z.int(),
  gap: z.boolean(),
});

/** Widened to whole steps, in UTC. */
function spanOf({ from, to, step }: ChartQuery): { from: Date; to: Date; steps: number } {
  const ms = STEP_MS[step];
  const end = Math.ceil((to?.getTime() ?? Date.now()) / ms);
  const start = from ? Math.floor(from.getTime() / ms) : end - DEFAULT_STEPS[step];
  if (end <= start || end - start > MAX_STEPS) {
    throw new BoxError(
      "invalid_request",
      `a chart covers 1 to ${MAX_STEPS} ${step}s; change from, to or step`,
    );
  }
  return { from: new Date(start * ms), to: new Date(end * ms), steps: end - start };
}

/** The smallest table that can answer, and its rows that do. */
function sourceOf(query: ChartQuery): {
  table: typeof hours | typeof totals;
  start: typeof hours.hour | typeof totals.start;
  within: SQL | undefined;
} {
  const { from, to } = spanOf(query);
  const [table, start, own] =
    query.machine === undefined
      ? [totals, totals.start, eq(totals.step, query.step)]
      : [hours, hours.hour, eq(hours.machine, query.machine)];
  return { table, start, within: and(own, gte(start, from), lt(start, to)) };
}

/** Every step is there. `gap` marks one whose counts may be too low. */
export async function totalsOf(db: Database, query: ChartQuery): Promise<z.infer<typeof Total>[]> {
  const { from, to, steps } = spanOf(query);
  const ms = STEP_MS[query.step];
  const { table, start, within } = sourceOf(query);
  const [counts, missing] = await Promise.all([
    db
      .select({ start, outcome: table.outcome, count: sql`sum(${table.count})`.mapWith(Number) })
      .from(table)
      .where(within)
      .groupBy(start, table.outcome),
    db
      .select({ from: gaps.from, to: gaps.to })
      .from(gaps)
      .where(gapsMatching({ machine: query.machine, from, to })),
  ]);
  const stepOf = (time: Date): number => Math.floor((time.getTime() - from.getTime()) / ms);
  const series = Array.from({ length: steps }, (_, step) => ({
    time: new Date(from.getTime() + step * ms).toISOString(),
    allowed: 0,
    denied: 0,
    gap: false,
  }));
  for (const { start, outcome, count } of counts) {
    const total = series[stepOf(start)];
    if (total) total[outcome] += count;
  }
  for (const gap of missing) {
    for (const total of series.slice(Math.max(0, stepOf(gap.from)), stepOf(gap.to) + 1)) total.gap = true;
  }
  return series;
}

export async function mostDenied(
  db: Database,
  query: ChartQuery,
): Promise<{ destination: string; count: number }[]> {
  const { table, within } = sourceOf(query);
  const count = sql`sum(${table.count})`.mapWith(Number);
  return db
    .select({ destination: table.destination, count })
    .from(table)
    .where(and(within, ne(table.destination, "")))
    .groupBy(table.destination)
    .orderBy(desc(count), table.destination)
    .limit(TOP_DESTINATIONS);
}

/** It changes no sum, and passes over the rows that a batch is writing, so it can never deadlock with one. */
export function foldTotals(db: Database): Promise<void> {
  return db.transaction(async (tx) => {
    await lock(tx, "totals");
    await tx.execute(sql`
      with moved as (
        delete from totals where ctid = any(array(select ctid from totals where writer <> 0 for update skip locked))
        returning *
      )
      insert into totals (step, start, writer, outcome, destination, count)
      select step, start, 0, outcome, destination, sum(count) from moved group by 1, 2, 4, 5
      on conflict (step, start, writer, outcome, destination) do update set count = totals.count + excluded.count`);
  });
}
