import type { DecisionRecord } from "@boxmaker/bxcore";
import { type SQL, sql } from "drizzle-orm";
import { arrayText } from "../db/array-text.ts";
import { destinationKey } from "../db/schema.ts";

type Decided = Omit<DecisionRecord, "machine">;

const HOUR_CHARS = "2027-01-01T00".length;

interface Count {
  readonly time: string;
  readonly outcome: string;
  readonly destination: string;
  count: number;
}

/** Counted here, since Postgres would do it with the machine's row locked. Times are in UTC. */
function countByHour(records: Decided[]): Count[] {
  const counts = new Map<string, Count>();
  for (const { time, outcome, destination: given } of records) {
    const destination = (outcome === "denied" && given) || "";
    const key = time.slice(0, HOUR_CHARS) + outcome + destination;
    const known = counts.get(key);
    if (known) known.count++;
    else counts.set(key, { time, outcome, destination, count: 1 });
  }
  return [...counts.values()];
}

/** A parameter for each column, however many rows there are. */
function columnsOf<Row extends Record<Name, string | number | null>, Name extends string>(
  rows: Row[],
  types: Record<Name, string>,
): SQL {
  const columns = (Object.entries(types) as [Name, string][]).map(
    ([name, type]) => sql`unnest(${arrayText(rows.map((row) => row[name]))}::text::${sql.raw(type)}[])`,
  );
  return sql.join(columns, sql`, `);
}

/** One statement writes the rows and their counts. It is made apart, so that no lock is held meanwhile. */
export function decisionsInsert(machine: string, records: Decided[]): SQL {
  const rows = columnsOf(records, {
    time: "timestamptz",
    sandbox: "text",
    revision: "integer",
    kind: "text",
    outcome: "text",
    destination: "text",
    program: "text",
    rule: "text",
    reason: "text",
  });
  const counts = columnsOf(countByHour(records), {
    time: "timestamptz",
    outcome: "text",
    destination: "text",
    count: "bigint",
  });
  return sql`
    with stored as (
      insert into decisions (machine, time, sandbox, revision, kind, outcome, destination, program, rule, reason)
      select ${machine}::text, ${rows}
    ), given (time, outcome, destination, count) as (
      select ${counts}
    ), counted (hour, machine, outcome, destination, count) as (
      select date_bin('1 hour', time, timestamptz 'epoch'), ${machine}::text, outcome,
        ${destinationKey(sql`destination`)}, sum(count)
      from given group by 1, 3, 4
    ), totalled as (
      insert into totals (step, start, writer, outcome, destination, count)
      select step, date_bin(('1 ' || step)::interval, hour, timestamptz 'epoch'), pg_backend_pid(),
        outcome, destination, sum(count)
      from counted, (values ('hour'), ('day')) as steps (step) group by 1, 2, 4, 5
      on conflict (step, start, writer, outcome, destination) do update set count = totals.count + excluded.count
    )
    insert into hours (hour, machine, outcome, destination, count) select * from counted
    on conflict (hour, machine, outcome, destination) do update set count = hours.count + excluded.count`;
}
