// Parts a batch into what Postgres is sure to take and a count of the rest.
import { type Batch, DecisionRecord, RequestChange } from "@boxmaker/bxcore";
import { z } from "zod";
import { storable } from "../db/storable.ts";

const EARLIEST = "1970-01-01T00:00:00.000Z";
const LATEST = "9999-01-01T00:00:00.000Z";

/** A record's own word for its machine is never used, so it is not checked. */
const Checked = z.compile(DecisionRecord.extend({ machine: z.unknown().optional() }));

export interface Sifted {
  readonly records: Omit<DecisionRecord, "machine">[];
  readonly changes: RequestChange[];
  readonly malformed: number;
}

export function sift(batch: Batch): Sifted {
  const records = batch.records.map(soundRecord).filter((record) => record !== undefined);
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

function soundRecord(given: unknown): Sifted["records"][number] | undefined {
  const record = Checked.safeParse(given).data;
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
