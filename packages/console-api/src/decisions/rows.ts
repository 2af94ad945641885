import { DecisionRecord, Gap } from "@boxmaker/bxcore";
import { and, eq, gte, isNull, lt, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { z } from "zod";
import { decisions, destinationKey, gaps } from "../db/schema.ts";

const Word = z.string().max(256).optional();
const Moment = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

/** All that are given must match. `from` is inclusive and `to` is not. */
export const Filter = z.strictObject({
  machine: Word,
  sandbox: Word,
  outcome: DecisionRecord.shape.outcome.optional(),
  kind: Word,
  destination: DecisionRecord.shape.destination.unwrap().optional(),
  rule: Word,
  reason: DecisionRecord.shape.reason.unwrap().optional(),
  from: Moment.optional(),
  to: Moment.optional(),
});
export type Filter = z.infer<typeof Filter>;

/** A gap's `id` is negative, so that one order and one cursor serve both kinds. Its `time` is its end. */
export const Row = z.discriminatedUnion("type", [
  DecisionRecord.extend({ type: z.literal("decision"), id: z.int() }),
  Gap.extend({ type: z.literal("gap"), id: z.int(), machine: z.string(), time: z.iso.datetime() }),
]);
export type Row = z.infer<typeof Row>;

/** A place in an order: what is sorted by, then the row's id. */
export type Place = readonly [key: number, id: number];

export const Cursor = z
  .string()
  .regex(/^-?\d{1,15}_-?\d{1,16}$/, "must be a cursor from an earlier reply")
  .transform((text) => text.split("_").map(Number) as unknown as Place);

export const cursorOf = (place: Place): string => place.join("_");
export const comparePlaces = (a: Place, b: Place): number => a[0] - b[0] || a[1] - b[1];
export const gapId = sql<number>`(-${gaps.id})`;

export function decisionRow({ stored: _, ...row }: typeof decisions.$inferSelect): Row {
  return { type: "decision", ...row, time: row.time.toISOString() };
}

export function gapRow({ stored: _, ...row }: typeof gaps.$inferSelect): Row {
  const to = row.to.toISOString();
  return { type: "gap", ...row, id: -row.id, time: to, from: row.from.toISOString(), to };
}

/**
 * `leading` goes before the time in an order. Given a plain equality with a common value, Postgres walks the whole
 * table by time, however long ago that value was last seen. An array and this order leave it only the filter's index.
 * With several filters it is left to choose.
 */
export function decisionsMatching({ from, to, ...exact }: Filter): {
  where: SQL | undefined;
  leading: SQLWrapper[];
} {
  const pairs = Object.entries(exact).flatMap(([name, value]): [SQLWrapper, SQL][] => {
    if (value === undefined) return [];
    if (name === "destination") return [[destinationKey(decisions.destination), destinationKey(value)]];
    return [[decisions[name as keyof typeof exact], sql`${value}::text`]];
  });
  const alone = pairs.length === 1;
  return {
    where: and(
      ...pairs.map(([key, value]) => (alone ? sql`${key} = any(array[${value}])` : eq(key, value))),
      from && gte(decisions.time, from),
      to && lt(decisions.time, to),
    ),
    leading: alone ? pairs.map(([key]) => key) : [],
  };
}

/** Law 10. Only a gap's machine, sandbox and time are known, so no other filter can rule it out. */
export function gapsMatching({ machine, sandbox, from, to }: Filter): SQL | undefined {
  return and(
    machine === undefined ? undefined : eq(gaps.machine, machine),
    sandbox === undefined ? undefined : or(isNull(gaps.sandbox), eq(gaps.sandbox, sandbox)),
    from && gte(gaps.to, from),
    to && lt(gaps.from, to),
  );
}
