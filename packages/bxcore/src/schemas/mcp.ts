// MCP servers, as brokerd's sockets speak of them.
import { z } from "zod";
import { Arguments, Sha256 } from "./terms.ts";
import { CallReply, ErrorReply, Person } from "./wire.ts";

/** Besides its tools, a server has these calls, as `server.METHOD`. Their arguments are the method's parameters. */
export const MCP_METHODS = [
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "prompts/get",
] as const;
export type McpMethod = (typeof MCP_METHODS)[number];

/** A server's name has no dot, so the first one ends it. */
export function splitMcpTool(tool: string): { server: string; name: string } | undefined {
  const dot = tool.indexOf(".");
  return dot > 0 ? { server: tool.slice(0, dot), name: tool.slice(dot + 1) } : undefined;
}

/** Whether a number in JSON is an integer that would be written with other digits once it is parsed. */
export function isLossyInteger(spelling: string | null | undefined): boolean {
  return /^-?\d{16,}$/.test(spelling ?? "") && `${Number(spelling)}` !== spelling;
}

/** What a server offers besides tools, as far as it is pinned and some grant could allow it. */
export const McpOffer = z.object({
  server: z.string(),
  instructions: z.string().optional(),
  /** As the server defines them. Each is got by the call `server.prompts/get`. */
  prompts: z.array(Arguments),
  /** The methods that are worth calling. */
  methods: z.array(z.enum(MCP_METHODS)),
  /** For the session that was named: the listings that would open no request, and raise it only if a grant names them. */
  free: z.array(z.enum(MCP_METHODS)).optional(),
});
export type McpOffer = z.infer<typeof McpOffer>;

export const Progress = z.object({
  progress: z.number(),
  total: z.number().optional(),
  message: z.string().optional(),
});
export type Progress = z.infer<typeof Progress>;

/** The lines of the answer to `POST /v1/calls/stream`: any progress, and then the reply. */
export const CallLine = z.discriminatedUnion("type", [
  Progress.extend({ type: z.literal("progress") }),
  z.object({ type: z.literal("reply"), reply: CallReply }),
  z.object({ type: z.literal("failed"), ...ErrorReply.shape }),
]);
export type CallLine = z.infer<typeof CallLine>;

/** `tool:NAME`, `prompt:NAME` or `instructions`. */
const Item = z.string().min(1).max(300);

/** Something that a server now describes in words that no person has accepted. */
export const Withheld = z.object({
  item: Item,
  /** Of `offered`. */
  sha256: Sha256,
  /** Both are JSON. `pinned` is absent for an item that is new. */
  offered: z.string(),
  pinned: z.string().optional(),
});
export type Withheld = z.infer<typeof Withheld>;

export const McpServerView = z.object({
  name: z.string(),
  /** Its command's program, or its URL's origin. */
  runs: z.string(),
  sandbox: z.boolean(),
  state: z.enum(["idle", "starting", "running", "failed"]),
  /** Why it last failed. It may hold the server's own words. */
  failure: z.string().optional(),
  protocol: z.string().optional(),
  tools: z.array(z.string()),
  prompts: z.array(z.string()),
  withheld: z.array(Withheld),
  /** What cannot be offered whoever accepts it, and why. */
  unusable: z.array(z.object({ item: z.string(), why: z.string() })),
});
export type McpServerView = z.infer<typeof McpServerView>;

/** Accepts exactly the texts with these hashes. */
export const AcceptMessage = z.strictObject({
  server: z.string().min(1).max(200),
  items: z.array(z.strictObject({ item: Item, sha256: Sha256 })).min(1),
  by: Person,
});
export type AcceptMessage = z.infer<typeof AcceptMessage>;
