// All that leaves a machine for its team's console. docs/what-leaves.md lists every field.
import { z } from "zod";
import { ShownReason } from "./admin-wire.ts";
import { Quorum } from "./gate-terms.ts";
import { Arguments, Code, Gate, Sha256, stateShape, Term, Time, Verdict } from "./terms.ts";

export const MAX_DESTINATION_TEXT_CHARS = 1000;
/** A shown argument that is longer than this, as JSON, is withheld. */
export const MAX_SHOWN_CHARS = 4096;

const Word = z.string().max(256);

/** Given by the console at enrolment. It is one token of a NATS subject. */
export const MachineId = z.string().regex(/^m[0-9a-z]{12,32}$/, "must be a machine's id");

/** One decision: ten fields and nothing else. */
export const DecisionRecord = z.strictObject({
  time: Time,
  /** The sandbox's name or, outside one, the session's. */
  sandbox: Word,
  machine: MachineId,
  /** The team's revision that was enforced, or 0 for none. */
  revision: z.int32().min(0),
  /** The tool. */
  kind: Word,
  outcome: z.enum(["allowed", "denied"]),
  /** `host:port`, or for a route `METHOD host:port/path`. */
  destination: z.string().max(MAX_DESTINATION_TEXT_CHARS).nullable(),
  program: Word.nullable(),
  /** The deciding grant. The team's begin with `team:`. */
  rule: Word.nullable(),
  reason: Code.nullable(),
});
export type DecisionRecord = z.infer<typeof DecisionRecord>;

/** A place in one log. A log is named by the hash of its first line. At `seq` 0, `sha256` is `GENESIS`. */
export const Position = z.strictObject({ log: Sha256, seq: z.int().min(0), sha256: Sha256, time: Time });
export type Position = z.infer<typeof Position>;

export const GapCause = z.enum(["replaced", "rewritten", "pruned", "malformed", "unexplained"]);
export type GapCause = z.infer<typeof GapCause>;

/** Law 10: decisions that the console will never have. */
export const Gap = z.strictObject({
  cause: GapCause,
  sandbox: Word.nullable(),
  from: Time,
  to: Time,
  /** How many are known to be missing. Unless it is `exact`, there may be more. */
  count: z.int().min(0),
  exact: z.boolean(),
});
export type Gap = z.infer<typeof Gap>;

export const SharedRequest = z.strictObject({
  id: z.string().max(64),
  version: Sha256,
  /** The request of the same call that this one takes the place of. */
  replaces: z.string().max(64).nullable(),
  sandbox: Word,
  session: Word,
  program: Word.nullable(),
  tool: Word,
  destination: z.string().max(MAX_DESTINATION_TEXT_CHARS).nullable(),
  /** A yes opens `destination`, for any method and path, for the review's term. Otherwise it allows one call. */
  opens: z.boolean(),
  /** The agent's own words. */
  agent_reason: z.string().max(1000).nullable(),
  /** The broker's words. */
  notes: z.array(z.string().max(500)).max(8),
  reasons: z.array(ShownReason).max(64),
  /** The arguments that a matching grant names in `show`. */
  shown: Arguments,
  /** The names of the others, where they are plain words. */
  withheld: z.array(Word).max(64),
  /** How many are withheld in all. */
  withheld_count: z.int().min(0),
  /** Its session is secret, so nothing that the model wrote is here and no review from the console counts. */
  at_machine: z.boolean(),
  gates: z.array(Gate).max(2),
  quorums: z.array(Quorum).max(256),
  separate: z.boolean(),
  grants: z.array(Word).max(64),
  ...stateShape,
  revision: z.int32().min(0),
  opened: Time,
  expires: Time,
});
export type SharedRequest = z.infer<typeof SharedRequest>;

export const Closing = z.enum(["approved", "denied", "expired", "superseded", "withdrawn"]);
export type Closing = z.infer<typeof Closing>;

/** A step in a request's life, in the order of the log. */
export const RequestChange = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("opened"), request: SharedRequest }),
  z.strictObject({
    type: z.literal("reviewed"),
    request: z.string().max(64),
    time: Time,
    verdict: Verdict,
    gates: z.array(Gate).max(2),
    by: Word,
    /** Who was counted at which gate: an approver, or a `consoleSigner`. */
    signers: z.array(z.strictObject({ gate: Gate, name: Word })).max(128),
    term: Term.nullable(),
    /** The console's review, or null for one given at the terminal. */
    review: z.uuid().nullable(),
  }),
  /** The first of these stands. Later ones for the same request mean nothing. */
  z.strictObject({ type: z.literal("closed"), request: z.string().max(64), time: Time, as: Closing }),
]);
export type RequestChange = z.infer<typeof RequestChange>;
