import { z } from "zod";
import { Destination, FiredCap, Quorum, Reservation, Signature, Spellings, Voucher } from "./gate-terms.ts";
import {
  Arguments,
  Code,
  Gate,
  LabelSchema,
  Outcome,
  Runner,
  Sha256,
  stateShape,
  Term,
  Verdict,
} from "./terms.ts";

export const LOG_VERSION = 1;
/** The `prev` of the first line. */
export const GENESIS = "0".repeat(64);

/** Every line starts with these, in this order. `prev` is the SHA-256 of the line before, without its LF. */
const line = { seq: z.int(), prev: Sha256, v: z.literal(LOG_VERSION), time: z.string() };
const ofCall = { ...line, session: z.string(), call: z.string(), tool: z.string() };

/** Exactly what `consult` POSTs. */
export const ConsultBody = z.strictObject({
  model: z.string(),
  messages: z.tuple([z.strictObject({ role: z.literal("user"), content: z.string() })]),
  temperature: z.number(),
});
export type ConsultBody = z.infer<typeof ConsultBody>;

/** The sandbox that a call came from, and the name of the program that it was started with. */
export const Origin = z.object({ sandbox: z.string(), program: z.string() });
export type Origin = z.infer<typeof Origin>;

/** What a call is, in a decision and in the request that holds it. */
const described = {
  runner: Runner,
  /** Canonical for a call that the broker runs. A large value stands as `{bytes, sha256}`. */
  arguments: Arguments,
  spelled: Spellings.optional(),
  /** The real path or the URL that was judged, where `arguments` does not spell it so. */
  target: z.string().optional(),
  /** The hash of the call as it was sent, by which a repeat is known. */
  digest: Sha256,
  /** How many redirects led here. */
  hop: z.int().optional(),
  origin: Origin.optional(),
  /** The team's revision that was in force. */
  revision: z.int().optional(),
};

export const DecisionEvent = z.object({
  type: z.literal("decision"),
  ...ofCall,
  ...described,
  outcome: Outcome,
  reason: Code.optional(),
  detail: z.string().optional(),
  grant: z.string().optional(),
  grant_sha256: Sha256.optional(),
  /** The other grants that bore on it. */
  also_matched: z.array(z.string()).optional(),
  /** The session's state when it was decided. */
  ...stateShape,
  /** The least that its result will raise the session by. */
  label: LabelSchema.optional(),
  request: z.string().optional(),
  gates: z.array(Gate).optional(),
  caps: z.array(FiredCap).optional(),
  reserved: z.array(Reservation).optional(),
  /** Set when the taint gate was skipped. */
  vouched: z.array(Voucher).optional(),

  /** The earlier call whose request this retry attached to. */
  joined: z.string().optional(),
  body: ConsultBody.optional(),
});
export type DecisionEvent = z.infer<typeof DecisionEvent>;

export const ResultEvent = z.object({
  type: z.literal("result"),
  ...ofCall,
  /** Set when the tool failed. */
  reason: Code.optional(),
  bytes: z.int(),
  sha256: Sha256,
  label: LabelSchema,
  /** What was hashed is an MCP server's whole result, as JSON. */
  mcp: z.literal(true).optional(),
});
export type ResultEvent = z.infer<typeof ResultEvent>;

/** A session rose, to this state, by this read. */
export const StateEvent = z.object({
  type: z.literal("state"),
  ...ofCall,
  ...stateShape,
  /** The path or URL that was read, or where else the content came from. */
  source: z.string().optional(),
  /** Set on the event that starts a child session. */
  parent: z.string().optional(),
});
export type StateEvent = z.infer<typeof StateEvent>;

export const RequestOpened = z.object({
  type: z.literal("request"),
  ...ofCall,
  status: z.literal("open"),
  request: z.string(),
  version: Sha256,
  ...described,
  /** Set when `arguments` is abridged and the whole is in a file beside the log. */
  held: z.literal(true).optional(),
  cwd: z.string().optional(),
  gates: z.array(Gate),
  quorums: z.array(Quorum).optional(),
  /** Nobody counts on both gates. */
  separate: z.literal(true).optional(),
  /** What a yes may vouch for, if the person says so. */
  destinations: z.array(Destination).optional(),
  /** The host that a yes opens, with its port if it has one. */
  opens: z.string().optional(),
  /** The arguments that may go to the console. */
  show: z.array(z.string()).optional(),
  /** The totals of the caps that fired may go too. */
  show_totals: z.literal(true).optional(),
  /** The request of the same call whose place it takes. */
  replaces: z.string().optional(),
  /** The session's state when it opened. */
  ...stateShape,
  grants: z.array(z.string()),
  label: LabelSchema,
  expires: z.string(),
});
export type RequestOpened = z.infer<typeof RequestOpened>;

const RequestClosed = z.object({
  type: z.literal("request"),
  ...ofCall,
  status: z.enum(["answered", "superseded", "expired"]),
  request: z.string(),
});

export const ApprovalEvent = z.object({
  type: z.literal("approval"),
  ...ofCall,
  request: z.string(),
  version: Sha256,
  verdict: Verdict,
  gates: z.array(Gate),
  by: z.string(),
  reason: z.string().optional(),
  signatures: z.array(Signature).optional(),
  /** Its request's destinations need no taint gate for the rest of the session. */
  remember: z.literal(true).optional(),
  /** For how long its request's host is opened. */
  term: Term.optional(),
  /** The id of the console's review. Without it, this was given at the terminal. */
  review: z.string().optional(),
  /** With this yes, every gate is through. */
  passed: z.literal(true).optional(),
});

export type ApprovalEvent = z.infer<typeof ApprovalEvent>;

/** Why a call is gated, in gatereason's format. It is shown to people, and decides nothing. */
const GateReasonEvent = z.object({
  type: z.literal("gate_reason"),
  ...ofCall,
  name: z.string(),
  record: z.string(),
});

/** A person typed something. It stands as a salted hash for each token, since people paste keys. */
const WordsEvent = z.object({ type: z.literal("words"), ...line, session: z.string(), tokens: z.string() });

/** The stop switch, for one session and its children or, with none, for everything. */
export const SwitchEvent = z.object({
  type: z.literal("switch"),
  ...line,
  action: z.enum(["stop", "resume"]),
  session: z.string().optional(),
  by: z.string(),
});
export type SwitchEvent = z.infer<typeof SwitchEvent>;

/** A file is about to take a writer's label, or a person has cleared the labels at and under a path. */
export const FileEvent = z.object({
  type: z.literal("file"),
  ...line,
  action: z.enum(["labelled", "trusted"]),
  path: z.string(),
  /** Set on a folder whose whole content carries the label too. */
  tree: z.literal(true).optional(),
  /** What the file carries from now on. */
  label: LabelSchema,
  session: z.string().optional(),
  call: z.string().optional(),
  tool: z.string().optional(),
  /** The person, where no call did it. */
  by: z.string().optional(),
});
export type FileEvent = z.infer<typeof FileEvent>;

/**
 * `running`: from `time` on, what changes under `writable` takes `label`. It is recorded again when the label rises.
 * `ended`: those files have their own events now.
 */
export const SandboxEvent = z.object({
  type: z.literal("sandbox"),
  ...ofCall,
  action: z.enum(["running", "ended"]),
  sandbox: z.string(),
  writable: z.array(z.string()),
  label: LabelSchema,
  /** Changes before this have their events. */
  since: z.string(),
  /** Files that it made which would have run outside, by their new names. */
  set_aside: z.array(z.string()).optional(),
});
export type SandboxEvent = z.infer<typeof SandboxEvent>;

/** A person opened a host by approving a request, or that came to an end. */
export const AccessEvent = z.object({
  type: z.literal("access"),
  ...line,
  action: z.enum(["granted", "revoked", "used"]),
  /** The name of the grant that it stands as. */
  grant: z.string(),
  host: z.string(),
  term: Term,
  /** The session that asked. Unless the term is `always`, it holds for that one and its children. */
  session: z.string(),
  by: z.string(),
  /** It was approved at the team's console, and so counts among the team's grants too. */
  team: z.literal(true).optional(),
});
export type AccessEvent = z.infer<typeof AccessEvent>;

/** A person is about to change notes. It names them and never holds their text. */
const MemoryEvent = z.object({
  type: z.literal("memory"),
  ...line,
  action: z.enum(["forget", "trust", "import"]),
  /** For `forget` and `trust`: the notes' ids, or `identity`. */
  notes: z.array(z.string()).optional(),
  count: z.int(),
  by: z.string(),
});

/** How an MCP server describes `tool:NAME`, `prompt:NAME` or its `instructions`, as canonical JSON. */
export const Pin = z.object({ item: z.string(), sha256: Sha256, text: z.string() });
export type Pin = z.infer<typeof Pin>;

/** These texts may be shown to models: a person has accepted them or, with no `by`, the server is new. */
const PinEvent = z.object({
  type: z.literal("pin"),
  ...line,
  server: z.string(),
  pins: z.array(Pin),
  by: z.string().optional(),
});

/** The grants or settings changed. */
const PolicyEvent = z.object({
  type: z.literal("policy"),
  ...line,
  files: z.array(z.object({ file: z.string(), sha256: Sha256 })),
  grants: z.int(),
  revision: z.int().optional(),
  /** Set while a file is broken and everything is denied. */
  reason: Code.optional(),
});

/** Bytes were moved out of the log: a torn tail on start, or damage by a person. */
const RecoveryEvent = z.object({
  type: z.literal("recovery"),
  ...line,
  cause: z.enum(["torn_tail", "damage"]),
  kept_in: z.string(),
  /** After damage: the cap totals that could still be read. */
  reserved: z.array(Reservation).optional(),
  bytes: z.int(),
  sha256: Sha256,
});

export const AuditEvent = z.discriminatedUnion("type", [
  DecisionEvent,
  ResultEvent,
  StateEvent,
  z.discriminatedUnion("status", [RequestOpened, RequestClosed]),
  ApprovalEvent,
  GateReasonEvent,
  WordsEvent,
  SwitchEvent,
  FileEvent,
  SandboxEvent,
  AccessEvent,
  MemoryEvent,
  PinEvent,
  PolicyEvent,
  RecoveryEvent,
]);
export type AuditEvent = z.infer<typeof AuditEvent>;

/** An event before the log has given it a place. */
export type Draft<Event = AuditEvent> = Event extends unknown ? Omit<Event, keyof typeof line> : never;
