import { z } from "zod";
import { MAX_WAIT_MS } from "../limits.ts";
import {
  Arguments,
  CallId,
  ClassName,
  Code,
  LabelSchema,
  Outcome,
  SessionName,
  StateSchema,
  ToolName,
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
  /** The highest class that the caller may be handed. A call known to leave the session above it is denied. */
  max_taint: ClassName.optional(),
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
  /** Set when the request needs the team's console: alone, or as well as `bx approve`. */
  review_at: z.enum(["console", "both"]).optional(),
  /** What the tool returned, or its error text. `mcp` is an MCP server's whole result, if it gave one. */
  result: z.object({ content: z.string(), mcp: Arguments.optional() }).optional(),
  /** Set when this id had its answer before: it is the recorded outcome, not a new permission. */
  replayed: z.literal(true).optional(),
  /** Set on a denial that the log could not take. `state` is then the strictest, not the session's own. */
  unrecorded: z.literal(true).optional(),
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
export const ToolSpec = z.object({
  name: z.string(),
  description: z.string(),
  parameters: Arguments,
  /** For an MCP server's tool, the rest of its pinned definition: `title`, `outputSchema` and `annotations`. */
  mcp: Arguments.optional(),
});
export type ToolSpec = z.infer<typeof ToolSpec>;
