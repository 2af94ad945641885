// The team link: what a forwarder says to the console over NATS, and to brokerd on `link.sock`.
import { z } from "zod";
import { DecisionRecord, Gap, GapCause, MachineId, Position, RequestChange } from "./shipped.ts";
import { Code, Gate, Sha256, Term, Time, Verdict } from "./terms.ts";
import { ErrorReply } from "./wire.ts";

/** NATS takes 1 MiB in a message, envelope and all. */
export const MAX_BATCH_BYTES = 768 * 1024;
export const MAX_REVISION_BYTES = 256 * 1024;

/** A NATS header: for how many milliseconds the machine waits for the answer. */
export const PATIENCE_HEADER = "bx-patience";
/** A NATS header, `RUN.N`: the message is the Nth that this run of a forwarder has sent. */
export const ORDINAL_HEADER = "bx-ordinal";

export const LINK_VERBS = ["sync", "batch", "confirm"] as const;
export type LinkVerb = (typeof LINK_VERBS)[number];

/** A machine may publish to its `say` subjects, and subscribe to its `wake` and under its `inbox`. Nothing else. */
export function subjectsOf(machine: string): {
  say: (verb: LinkVerb | "*") => string;
  wake: string;
  inbox: string;
} {
  return {
    say: (verb) => `bx.say.${machine}.${verb}`,
    wake: `bx.wake.${machine}`,
    inbox: `bx.inbox.${machine}`,
  };
}

/** `statement` is canonical JSON, and `signature` is the console's Ed25519 over its UTF-8, in base64url. */
export const Signed = z.strictObject({ statement: z.string(), signature: z.string().regex(/^[\w-]{86}$/) });
export type Signed = z.infer<typeof Signed>;

export const ReviewStatement = z.strictObject({
  purpose: z.literal("boxmaker review 1"),
  id: z.uuid(),
  machine: MachineId,
  request: z.string().max(64),
  version: Sha256,
  gates: z.array(Gate).min(1).max(2),
  verdict: Verdict,
  /** The reviewer's email address, in lower case. A team's quorum lists these. */
  by: z.string().min(1).max(200),
  reason: z.string().max(2000).optional(),
  term: Term.optional(),
  expires: Time,
});
export type ReviewStatement = z.infer<typeof ReviewStatement>;

export const RevisionStatement = z.strictObject({
  purpose: z.literal("boxmaker revision 1"),
  number: z.int32().min(1),
  /** A grants file. */
  text: z.string(),
  by: z.string().max(200),
  published: Time,
});
export type RevisionStatement = z.infer<typeof RevisionStatement>;

/** `team/enrolment.json`. */
export const Enrolment = z.object({
  version: z.literal(1),
  console: z.url(),
  machine: MachineId,
  /** The console's public key, as `ed25519:…`. It is pinned here. */
  key: z.string(),
  /** NATS servers. The credentials for them are in `team/nats.creds`. */
  servers: z.array(z.string()).min(1),
});
export type Enrolment = z.infer<typeof Enrolment>;

const said = { protocol: z.int() };

export const SyncMessage = z.strictObject({
  ...said,
  /** In force at the machine, or 0. */
  revision: z.int32().min(0),
  /** A newer one that it could not load, and why. The console does not send that one again. */
  refused: z.strictObject({ revision: z.int32(), code: Code, message: z.string().max(1000) }).optional(),
  /** The end of its log. */
  head: Position,
});
export type SyncMessage = z.infer<typeof SyncMessage>;

export const SyncReply = z.object({
  /** How far the console has this machine's log. */
  position: Position.nullable(),
  revision: z.object({ number: z.int(), signed: Signed }).optional(),
  /** Those not yet confirmed, oldest first, up to 100. */
  reviews: z.array(z.object({ id: z.uuid(), signed: Signed })),
});
export type SyncReply = z.infer<typeof SyncReply>;

/**
 * The events after `start` up to `end`. It is stored only if `from` is the console's position, and in one transaction
 * with the new position. Where `start` is not `from`, `gaps` say why. Each record and change is checked by itself, so
 * that a bad one becomes a gap and blocks nothing.
 */
export const Batch = z.strictObject({
  ...said,
  from: Position.nullable(),
  start: Position,
  end: Position,
  gaps: z.array(Gap).max(100),
  records: z.array(z.unknown()),
  changes: z.array(z.unknown()),
});
export type Batch = z.infer<typeof Batch>;

/** `stored` is false if `from` was not the position: go on from this one. */
export const BatchReply = z.object({ stored: z.boolean(), position: Position.nullable() });
export type BatchReply = z.infer<typeof BatchReply>;

export const ConfirmMessage = z.strictObject({
  ...said,
  /** `refused` is brokerd's code, or null if the review was applied. */
  reviews: z.array(z.strictObject({ id: z.uuid(), refused: Code.nullable() })).max(100),
});
export type ConfirmMessage = z.infer<typeof ConfirmMessage>;

/** Any reply may be an `ErrorReply` instead: `machine_revoked`, `protocol_mismatch`, or one worth a retry. */
export interface LinkExchanges {
  sync: { message: SyncMessage; reply: SyncReply };
  batch: { message: Batch; reply: BatchReply };
  confirm: { message: ConfirmMessage; reply: Record<string, never> };
}

/** What brokerd tells its forwarder. */
export const LinkStatus = z.object({ revision: z.int(), revoked: z.boolean(), head: Position });
export type LinkStatus = z.infer<typeof LinkStatus>;

export const PageQuery = z.strictObject({ machine: MachineId, after: Position.nullable() });
export type PageQuery = z.infer<typeof PageQuery>;

/** What may leave of the events after `start` up to `end`. As JSON it fits a batch. */
export const Page = z.object({
  /** Set when the log cannot go on from `after`, and `start` is the next place that it can. */
  broken: GapCause.optional(),
  start: Position,
  end: Position,
  records: z.array(DecisionRecord),
  changes: z.array(RequestChange),
  more: z.boolean(),
});
export type Page = z.infer<typeof Page>;

/** It holds once this is returned. `notes` are for the person, such as that paths wait for the next run. */
export const RevisionLoaded = z.object({ revision: z.int(), notes: z.array(z.string()) });
export type RevisionLoaded = z.infer<typeof RevisionLoaded>;

/** A refusal is final. Whatever is worth a retry is an HTTP error instead. Sent again, it says the same. */
export const ReviewApplied = z.union([
  z.object({ applied: z.literal(true), sandbox: z.string(), verdict: Verdict, subject: z.string() }),
  z.object({ applied: z.literal(false), ...ErrorReply.shape }),
]);
export type ReviewApplied = z.infer<typeof ReviewApplied>;
