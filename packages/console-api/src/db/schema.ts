// After a change here, run `pnpm -F @boxmaker/console-api migration`.
import type {
  Closing,
  ErrorCode,
  GapCause,
  Gate,
  Position,
  RequestChange,
  SharedRequest,
  Signed,
  SyncMessage,
  Term,
} from "@boxmaker/bxcore";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";

const time = () => timestamp({ withTimezone: true, precision: 3 });
const whole = () => bigint({ mode: "number" });
const serial = () => whole().generatedAlwaysAsIdentity();
const outcome = () => text({ enum: ["allowed", "denied"] }).notNull();
/** The transaction that stored a row, which is what a tail follows. */
const stored = () => whole().notNull().default(sql`pg_current_xact_id()::text::bigint`);

/** A whole destination can be too long for an index's entry. */
export const destinationKey = (destination: SQLWrapper | string): SQL => sql`left(${destination}, 500)`;

export const machines = pgTable("machines", {
  id: text().primaryKey(),
  arrival: serial().unique(),
  name: text().notNull(),
  /** The home's own `machine-id`, which lasts from one enrolment to the next. */
  home: text().notNull(),
  /** An email address. Rows outlive the people that they name, so no table here refers to theirs. */
  owner: text().notNull(),
  enrolled: time().notNull().defaultNow(),
  revoked: time(),
  /** An admin revoked it, and its home may not enrol again until one readmits it. */
  barred: boolean().notNull().default(false),
  /** The database was restored, and may have lost its revocation. It is not answered meanwhile. */
  held: boolean().notNull().default(false),
  seen: time(),
  /** Of the sync that was seen then. */
  ordinal: text(),
  revision: integer().notNull().default(0),
  refused: jsonb().$type<NonNullable<SyncMessage["refused"]>>(),
  /** The end of its log, as it last said. */
  head: jsonb().$type<Position>(),
  /** How much of its log is stored. */
  position: jsonb().$type<Position>(),
  /** How much is stored of the logs that it had before, newest first. */
  formerly: jsonb().$type<Position[]>().notNull().default([]),
  alarm: jsonb().$type<{ cause: "rewritten" | "replaced" | "backwards"; time: string; was: Position }>(),
});

/** Every index and foreign key here is paid for on each record that comes in. */
export const decisions = pgTable(
  "decisions",
  {
    id: serial(),
    time: time().notNull(),
    machine: text().notNull(),
    sandbox: text().notNull(),
    revision: integer().notNull(),
    kind: text().notNull(),
    outcome: outcome(),
    destination: text(),
    program: text(),
    rule: text(),
    reason: text().$type<ErrorCode>(),
    stored: stored(),
  },
  (table) => [
    primaryKey({ columns: [table.time, table.id] }),
    index().on(table.stored, table.id),
    ...[table.machine, table.sandbox, table.kind, table.outcome].map((column) =>
      index().on(column, table.time, table.id),
    ),
    ...[table.rule, table.reason].map((column) =>
      index().on(column, table.time, table.id).where(sql`${column} is not null`),
    ),
    index("decisions_destination_index").on(destinationKey(table.destination), table.time, table.id),
  ],
);

/** Counts of `decisions`, written in the same transaction as they are. */
export const hours = pgTable(
  "hours",
  {
    hour: time().notNull(),
    machine: text().notNull(),
    outcome: outcome(),
    /** The start of a denial's destination. It is empty where there is none, and for what was allowed. */
    destination: text().notNull(),
    count: whole().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.hour, table.machine, table.outcome, table.destination] }),
    index().on(table.machine, table.hour),
  ],
);

/** The same counts for all machines together, by the hour and by the day. */
export const totals = pgTable(
  "totals",
  {
    step: text({ enum: ["hour", "day"] }).notNull(),
    start: time().notNull(),
    /** Each connection adds to rows of its own, so no machine waits for another. They are later folded into 0. */
    writer: integer().notNull(),
    outcome: outcome(),
    destination: text().notNull(),
    count: whole().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.step, table.start, table.writer, table.outcome, table.destination] }),
  ],
);

/** Between which times two filters' values are found together. See decisions/meetings.ts. */
export const meetings = pgTable("meetings", {
  /** A hash of both. A collision only widens the span. */
  pair: bigint({ mode: "bigint" }).primaryKey(),
  first: time().notNull(),
  last: time().notNull(),
});

/** One row at most: `meetings` covers the decisions up to this place in the order of storing. */
export const meetingsMark = pgTable("meetings_mark", {
  only: boolean().primaryKey().default(true),
  stored: whole().notNull(),
  id: whole().notNull(),
});

export const gaps = pgTable(
  "gaps",
  {
    id: serial().primaryKey(),
    machine: text().notNull(),
    cause: text().$type<GapCause>().notNull(),
    sandbox: text(),
    from: time().notNull(),
    to: time().notNull(),
    count: whole().notNull(),
    exact: boolean().notNull(),
    stored: stored(),
  },
  (table) => [index().on(table.to, table.id), index().on(table.stored)],
);

/** One row at most: where the record begins, once retention has deleted something. */
export const retention = pgTable("retention", {
  only: boolean().primaryKey().default(true),
  begins: time().notNull(),
});

export const requests = pgTable(
  "requests",
  {
    machine: text().notNull(),
    id: text().notNull(),
    /** The order in which they came. */
    arrival: serial(),
    shared: jsonb().$type<SharedRequest>().notNull(),
    expires: time().notNull(),
    /** The reviews that the machine has logged, from the terminal too. */
    steps: jsonb().$type<Extract<RequestChange, { type: "reviewed" }>[]>().notNull().default([]),
    /** `lost`: the log that held it is gone. */
    closedAs: text("closed_as").$type<Closing | "lost">(),
    closed: time(),
    successor: text(),
  },
  (table) => [
    primaryKey({ columns: [table.machine, table.id] }),
    uniqueIndex().on(table.arrival),
    index().on(table.expires).where(sql`closed_as is null`),
  ],
);

export const reviews = pgTable(
  "reviews",
  {
    id: uuid().primaryKey(),
    arrival: serial(),
    machine: text().notNull(),
    request: text().notNull(),
    verdict: text({ enum: ["approved", "denied"] }).notNull(),
    gates: jsonb().$type<Gate[]>().notNull(),
    by: text().notNull(),
    reason: text(),
    term: text().$type<Term>(),
    signed: jsonb().$type<Signed>().notNull(),
    given: time().notNull(),
    expires: time().notNull(),
    state: text({ enum: ["sent", "applied", "refused"] }).notNull(),
    refusal: text().$type<ErrorCode>(),
  },
  (table) => [
    index().on(table.machine, table.request),
    index().on(table.machine, table.arrival).where(sql`state = 'sent'`),
  ],
);

export const revisions = pgTable("revisions", {
  number: integer().primaryKey(),
  text: text().notNull(),
  by: text().notNull(),
  published: time().notNull(),
  /** The revision whose text a roll-back brought back. */
  restores: integer(),
  signed: jsonb().$type<Signed>().notNull(),
});

/** What people did. */
export const actions = pgTable("actions", {
  id: serial().primaryKey(),
  time: time().notNull().defaultNow(),
  by: text().notNull(),
  action: text().notNull(),
  subject: text().notNull(),
  detail: jsonb().$type<Record<string, unknown>>().notNull(),
});
