import { BoxError } from "@boxmaker/bxcore";
import { and, desc, eq, gte, lt, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "../db/connect.ts";
import { gaps, hours } from "../db/schema.ts";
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

function within(query: ChartQuery): SQL | undefined {
  const { from, to } = spanOf(query);
  return and(
    gte(hours.hour, from),
    lt(hours.hour, to),
    query.machine === undefined ? undefined : eq(hours.machine, query.machine),
  );
}

/** Every step is there. `gap` marks one whose counts may be too low. */
export async function totalsOf(db: Database, query: ChartQuery): Promise<z.infer<typeof Total>[]> {
  const { from, to, steps } = spanOf(query);
  const ms = STEP_MS[query.step];
  const [counts, missing] = await Promise.all([
    db
      .select({ hour: hours.hour, outcome: hours.outcome, count: sql`sum(${hours.count})`.mapWith(Number) })
      .from(hours)
      .where(within(query))
      .groupBy(hours.hour, hours.outcome),
    db
      .select({ from: gaps.from, to: gaps.to })
      .from(gaps)
      .where(gapsMatching({ machine: query.machine, from, to })),
  ]);
  const stepOf = (time: Date): number => Math.floor((time.getTime() - from.getTime()) / ms);
  const totals = Array.from({ length: steps }, (_, step) => ({
    time: new Date(from.getTime() + step * ms).toISOString(),
    allowed: 0,
    denied: 0,
    gap: false,
  }));
  for (const { hour, outcome, count } of counts) {
    const total = totals[stepOf(hour)];
    if (total) total[outcome] += count;
  }
  for (const gap of missing) {
    for (const total of totals.slice(Math.max(0, stepOf(gap.from)), stepOf(gap.to) + 1)) total.gap = true;
  }
  return totals;
}

export async function mostDenied(
  db: Database,
  query: ChartQuery,
): Promise<{ destination: string; count: number }[]> {
  const count = sql`sum(${hours.count})`.mapWith(Number);
  return db
    .select({ destination: hours.destination, count })
    .from(hours)
    .where(and(within(query), ne(hours.destination, "")))
    .groupBy(hours.destination)
    .orderBy(desc(count), hours.destination)
    .limit(TOP_DESTINATIONS);
}
