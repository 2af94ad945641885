// What a person's tools send and are shown.
import { z } from "zod";
import { AuditEvent, Origin, StateEvent, SwitchEvent } from "./audit.ts";
import { Destination, Quorum, Signature, Spellings } from "./gate-terms.ts";
import {
  Arguments,
  Code,
  Gate,
  Head,
  Outcome,
  Runner,
  SessionName,
  Sha256,
  StateSchema,
  stateShape,
  Term,
  Time,
  Verdict,
} from "./terms.ts";

import { ErrorReply, Health, Person } from "./wire.ts";

export const SessionView = z.object({
  session: z.string(),
  ...stateShape,
  decisions: z.int(),
  last_active: z.string(),
  /** Each read that raised it, oldest first. */
  raised_by: z.array(StateEvent),
});
export type SessionView = z.infer<typeof SessionView>;

/** The query string of `GET /v1/sessions`. Without `limit`, it lists all from `offset` on. */
export const SessionQuery = z.strictObject({
  limit: z.coerce.number().int().min(0).optional(),
  offset: z.coerce.number().int().min(0).optional(),
});
export type SessionQuery = z.infer<typeof SessionQuery>;

/** One reason for a gate, as gatereason words it. */
export const ShownReason = z.object({
  gate: Gate,
  kind: z.enum(["taint", "cap", "conflict"]),
  text: z.string(),
});
export type ShownReason = z.infer<typeof ShownReason>;

/** A request's id stands for one version: when what a yes would allow changes, so does the id. */
export const RequestView = z.object({
  id: z.string(),
  version: Sha256,
  session: z.string(),
  call: z.string(),
  tool: z.string(),
  runner: Runner,
  /** Exact when one request is asked for. In a list, a large value stands as `{bytes, sha256}`. */
  arguments: Arguments,
  abridged: z.boolean(),
  target: z.string().optional(),
  hop: z.int().optional(),
  origin: Origin.optional(),
  gates: z.array(Gate),
  approved: z.array(Gate),
  grants: z.array(z.string()),
  state: StateSchema,
  spelled: Spellings.optional(),
  /** Evidence only: they may be missing or in conflict, and the gates are the same. */
  reasons: z.array(ShownReason),
  quorums: z.array(Quorum.extend({ signed: z.array(z.string()) })),
  /** Nobody counts on both gates. */
  separate: z.boolean(),
  /** What an approval with `remember` would vouch for. */
  destinations: z.array(Destination),
  /** A yes opens this host, for any method and path, for the review's `term`. */
  opens: z.string().optional(),
  machine: z.string(),
  opened: z.string(),
  expires: z.string(),
});
export type RequestView = z.infer<typeof RequestView>;

export const ReviewMessage = z.strictObject({
  request: z.string().max(64),
  version: Sha256,
  gates: z.array(Gate).min(1).max(2),
  verdict: Verdict,
  by: Person,
  /** On a denial, the agent is told this. */
  reason: z.string().max(2000).optional(),
  /** A yes at a gate with a quorum needs one or more. A no needs none. */
  signatures: z.array(Signature).max(128).optional(),
  /** Also vouch for the request's `destinations`, for this tool, for the rest of the session. */
  remember: z.boolean().optional(),
  /** For a request that `opens` a host. Default: `session`. */
  term: Term.optional(),
});
export type ReviewMessage = z.infer<typeof ReviewMessage>;

export const ReviewReply = z.object({
  request: z.string(),
  call: z.string(),
  /**
   * `started`: the broker is running it. `granted`: its caller may now run it, once. `waiting`: a gate
   * or a quorum is still open. `denied`: by this review or, with another `reason`, when it was decided again.
   */
  status: z.enum(["started", "granted", "waiting", "denied"]),
  reason: Code.optional(),
});
export type ReviewReply = z.infer<typeof ReviewReply>;

/** Everything recorded of one call. */
export const CallView = z.object({
  call: z.string(),
  session: z.string(),
  events: z.array(AuditEvent),
  /** The reads that had raised the session by the call's last decision. */
  raised_by: z.array(StateEvent),
  reasons: z.array(ShownReason),
  /** The grants that bore on that decision, with their file if they are still loaded. */
  grants: z.array(z.object({ name: z.string(), deciding: z.boolean(), file: z.string().optional() })),
});
export type CallView = z.infer<typeof CallView>;

export const BrokerStatus = Health.extend({
  started: z.string(),
  head: Head,
  grants: z.int(),
  sessions: z.int(),
  waiting: z.int(),
  /** The stops in force. */
  stops: z.array(SwitchEvent),
  /** Set on an enrolled machine. `revision` is 0 until one is loaded. */
  team: z
    .object({ console: z.string(), machine: z.string(), revision: z.int(), revoked: z.boolean() })
    .optional(),
  /** Set while everything is denied. */
  fault: ErrorReply.shape.error.optional(),
});
export type BrokerStatus = z.infer<typeof BrokerStatus>;

export const SwitchMessage = z.strictObject({
  action: z.enum(["stop", "resume"]),
  session: SessionName.optional(),
  by: Person,
});
export type SwitchMessage = z.infer<typeof SwitchMessage>;

/** The stops now in force, and how many running and waiting calls this one ended. */
export const SwitchReply = z.object({ stops: z.array(SwitchEvent), aborted: z.int(), denied: z.int() });
export type SwitchReply = z.infer<typeof SwitchReply>;

export const MAX_WORDS_CHARS = 32_000;

/** What a person typed in a session. Never piped input, and never anything that a model wrote. */
export const WordsMessage = z.strictObject({ session: SessionName, text: z.string().max(MAX_WORDS_CHARS) });
export type WordsMessage = z.infer<typeof WordsMessage>;

/** Figures are decimal text: minor units of `currency` or, with none, calls. */
export const CapView = z.object({
  name: z.string(),
  tool: z.array(z.string()),
  action: z.enum(["gate", "refuse"]),
  /** "call", "session", or a rolling window in milliseconds. */
  per: z.union([z.enum(["call", "session"]), z.int()]),
  key: z.string().optional(),
  currency: z.string().optional(),
  limit: z.string(),
  /** One for each session and key value that has used any, most used first. */
  totals: z.array(
    z.object({
      session: z.string().optional(),
      key: z.string().optional(),
      used: z.string(),
      left: z.string(),
    }),
  ),
});
export type CapView = z.infer<typeof CapView>;

export const EVENT_TYPES = [
  "decision",
  "result",
  "state",
  "request",
  "approval",
  "gate_reason",
  "words",
  "switch",
  "file",
  "sandbox",
  "access",
  "memory",
  "pin",
  "policy",
  "recovery",
] as const;

export const MAX_LAST_EVENTS = 100_000;

/** The query string of `GET /v1/log`. Filters combine with "and". */
export const LogQuery = z.strictObject({
  session: z.string().optional(),
  sandbox: z.string().optional(),
  call: z.string().optional(),
  tool: z.string().optional(),
  type: z.enum(EVENT_TYPES).optional(),
  outcome: Outcome.optional(),
  since: Time.optional(),
  /** Only events after this `seq`. */
  after: z.coerce.number().int().min(0).optional(),
  /** Only events up to this `seq`, and it. */
  until: z.coerce.number().int().min(0).optional(),
  /** Only the newest this many of the events so far. */
  last: z.coerce.number().int().min(0).max(MAX_LAST_EVENTS).optional(),
  follow: z.stringbool().optional(),
});
export type LogQuery = z.infer<typeof LogQuery>;
