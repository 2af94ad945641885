// Parts a batch into what Postgres is sure to take and a count of the rest.
import { type Batch, DecisionRecord, RequestChange } from "@boxmaker/bxcore";
import { storable } from "../db/storable.ts";

const EARLIEST = "1970-01-01T00:00:00.000Z";
const LATEST = "9999-01-01T00:00:00.000Z";

export interface Sifted {
  readonly records: DecisionRecord[];
  readonly changes: RequestChange[];
  readonly malformed: number;
}

export function sift(machine: string, batch: Batch): Sifted {
  const records = batch.records.flatMap((record) => soundRecord(machine, record) ?? []);
  const changes = batch.changes.flatMap((change) => soundChange(change) ?? []);
  const malformed = batch.records.length - records.length + batch.changes.length - changes.length;
  return { records, changes, malformed };
}

/** The nearest time that both Postgres and `Date` can hold. */
export function nearestTime(time: string): Date {
  return new Date(time < EARLIEST ? EARLIEST : time > LATEST ? LATEST : time);
}

/** bxcore's `Time` lets through the year 0, which Postgres refuses. */
function isSound(time: string): boolean {
  return time >= EARLIEST && time < LATEST;
}

function soundRecord(machine: string, given: unknown): DecisionRecord | undefined {
  if (typeof given !== "object") return undefined;
  const record = DecisionRecord.safeParse({ ...given, machine }).data;
  if (!record || !isSound(record.time)) return undefined;
  // Postgres also refuses a very long fraction of a second.
  if (record.time.length !== EARLIEST.length) record.time = new Date(record.time).toISOString();
  return record;
}

function soundChange(given: unknown): RequestChange | undefined {
  const change = RequestChange.safeParse(given).data;
  if (!change) return undefined;
  const times = change.type === "opened" ? [change.request.opened, change.request.expires] : [change.time];
  return times.every(isSound) ? storable(change) : undefined;
}
