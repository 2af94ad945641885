import { z } from "zod";
import { MAX_WAIT_MS } from "../limits.ts";
import { AuditEvent, StateEvent } from "./audit.ts";
import {
  Arguments,
  CallId,
  Code,
  Gate,
  Head,
  LabelSchema,
  Outcome,
  Runner,
  SessionName,
  Sha256,
  StateSchema,
  stateShape,
  Time,
  ToolName,
  Verdict,
} from "./terms.ts";

/** The body of every HTTP error. */
export const ErrorReply = z.object({ error: z.object({ code: Code, message: z.string() }) });
export type ErrorReply = z.infer<typeof ErrorReply>;

export const Health = z.object({ service: z.string(), version: z.string(), protocol: z.int(), pid: z.int() });
export type Health = z.infer<typeof Health>;

export const CallMessage = z.strictObject({
  session: SessionName,
  /** Unique on this machine. Sending it again is safe; the broker makes one up if it is absent. */
  id: CallId.optional(),
  tool: ToolName,
  arguments: Arguments,
  /** What a relative `path` starts from. */
  cwd: z.string().startsWith("/", "must be an absolute path").max(4096).optional(),
  /** How long to wait at a gate before answering `pending`. */
  wait_ms: z.int().min(0).max(MAX_WAIT_MS).optional(),
});
export type CallMessage = z.infer<typeof CallMessage>;

export const CallReply = z.object({
  outcome: Outcome,
  call: z.string(),
  /** Why it was denied or, on an allowed call, why the tool failed. */
  reason: Code.optional(),
  detail: z.string().optional(),
  /** The id to approve. */
  request: z.string().optional(),
  /** What the tool returned, or its error text. */
  result: z.object({ content: z.string() }).optional(),
  /** Set when this id had its answer before: it is the recorded outcome, not a new permission. */
  replayed: z.literal(true).optional(),
  state: StateSchema,
});
export type CallReply = z.infer<typeof CallReply>;

export const CallRef = z.strictObject({ session: SessionName, call: CallId });
export type CallRef = z.infer<typeof CallRef>;

/** What a caller got from a tool that it ran itself. It can raise the session, never lower it. */
export const ResultMessage = CallRef.extend({
  content: z.string().optional(),
  label: LabelSchema.optional(),
});
export type ResultMessage = z.infer<typeof ResultMessage>;

/** Content that reaches a session by no call: piped input, or a transcript that is taken up again. */
export const InputMessage = z.strictObject({
  session: SessionName,
  source: z.string().min(1).max(200),
  label: LabelSchema,
  /** The session has a past. If the broker does not know it, it starts secret and untrusted. */
  resumed: z.boolean().optional(),
});
export type InputMessage = z.infer<typeof InputMessage>;

/** The session that an allowed `delegate` call starts. The same call always gives the same one. */
export const ChildReply = z.object({ session: z.string(), state: StateSchema });
export type ChildReply = z.infer<typeof ChildReply>;

/** Who is asking, for the record. */
export const Person = z.string().min(1).max(200);

export const PathMessage = z.strictObject({
  path: z.string().startsWith("/", "must be an absolute path").max(4096),
  by: Person,
});
export type PathMessage = z.infer<typeof PathMessage>;

export const FileLabelMessage = PathMessage.extend({ label: LabelSchema });
export type FileLabelMessage = z.infer<typeof FileLabelMessage>;

/** A tool as a model is offered it. `parameters` is a JSON Schema. */
export const ToolSpec = z.object({ name: z.string(), description: z.string(), parameters: Arguments });
export type ToolSpec = z.infer<typeof ToolSpec>;

export const SessionView = z.object({
  session: z.string(),
  ...stateShape,
  decisions: z.int(),
  last_active: z.string(),
  /** Each read that raised it, oldest first. */
  raised_by: z.array(StateEvent),
});
export type SessionView = z.infer<typeof SessionView>;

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
  gates: z.array(Gate),
  approved: z.array(Gate),
  grants: z.array(z.string()),
  state: StateSchema,
  /** For a taint gate: the read that made the session untrusted. */
  cause: StateEvent.optional(),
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
});
export type ReviewMessage = z.infer<typeof ReviewMessage>;

export const ReviewReply = z.object({
  request: z.string(),
  call: z.string(),
  /**
   * `started`: the broker is running it. `granted`: its caller may now run it, once. `waiting`: another
   * gate is open. `denied`: by this review or, with another `reason`, when it was decided again.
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
  /** Set while everything is denied. */
  fault: ErrorReply.shape.error.optional(),
});
export type BrokerStatus = z.infer<typeof BrokerStatus>;

export const EVENT_TYPES = [
  "decision",
  "result",
  "state",
  "request",
  "approval",
  "file",
  "memory",
  "policy",
  "recovery",
] as const;

/** The query string of `GET /v1/log`. Filters combine with "and". */
export const LogQuery = z.strictObject({
  session: z.string().optional(),
  call: z.string().optional(),
  tool: z.string().optional(),
  type: z.enum(EVENT_TYPES).optional(),
  outcome: Outcome.optional(),
  since: Time.optional(),
  /** Only events after this `seq`. */
  after: z.coerce.number().int().min(0).optional(),
  /** Only the newest this many of the events so far. */
  last: z.coerce.number().int().min(0).max(100_000).optional(),
  follow: z.stringbool().optional(),
});
export type LogQuery = z.infer<typeof LogQuery>;
