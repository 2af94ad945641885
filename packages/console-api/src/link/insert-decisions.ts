import type { DecisionRecord } from "@boxmaker/bxcore";
import { sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { storable } from "../db/storable.ts";

/** An index entry holds 2,700 bytes, and a character takes up to four. */
const MAX_COUNTED_DESTINATION_CHARS = 500;
/** `JSON.stringify` writes NUL and lone surrogates as such escapes, and next to nothing else. */
const MAYBE_UNSTORABLE = /\\u[0d]/;

/** One statement with one parameter writes the rows and their hourly counts. */
export async function insertDecisions(
  tx: Database,
  machine: string,
  records: DecisionRecord[],
): Promise<void> {
  if (records.length === 0) return;
  const plain = JSON.stringify(records);
  const json = MAYBE_UNSTORABLE.test(plain) ? JSON.stringify(storable(records)) : plain;
  await tx.execute(sql`
    with stored as (
      insert into decisions (machine, time, sandbox, revision, kind, outcome, destination, program, rule, reason)
      select ${machine}::text, * from json_to_recordset(${json}::text::json) as record (
        time timestamptz, sandbox text, revision integer, kind text, outcome text,
        destination text, program text, rule text, reason text)
      returning machine, time, outcome, destination
    ), counted (hour, machine, outcome, destination, count) as (
      select date_bin('1 hour', time, timestamptz 'epoch'), machine, outcome,
        coalesce(case when outcome = 'denied' then left(destination, ${MAX_COUNTED_DESTINATION_CHARS}::integer) end, ''),
        count(*)
      from stored group by 1, 2, 3, 4
    ), totalled as (
      insert into totals (step, start, writer, outcome, destination, count)
      select step, date_bin(('1 ' || step)::interval, hour, timestamptz 'epoch'), pg_backend_pid(),
        outcome, destination, sum(count)
      from counted, (values ('hour'), ('day')) as steps (step) group by 1, 2, 4, 5
      on conflict (step, start, writer, outcome, destination) do update set count = totals.count + excluded.count
    )
    insert into hours (hour, machine, outcome, destination, count) select * from counted
    on conflict (hour, machine, outcome, destination) do update set count = hours.count + excluded.count`);
}
