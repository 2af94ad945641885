import {
  CallLine,
  CallMessage,
  CallRef,
  CallReply,
  ChildReply,
  HookMessage,
  HookReply,
  IdentityReply,
  InputMessage,
  McpOffer,
  ResultMessage,
  StateSchema,
  ToolSpec,
} from "@boxmaker/bxcore";
import { z } from "zod";
import type { Operations } from "./operation.ts";

export const AGENT_OPERATIONS: Operations = {
  call: {
    route: "POST /v1/calls",
    summary: "Decide a call and, if it is allowed, run it",
    body: CallMessage,
    reply: CallReply,
  },
  callWithProgress: {
    route: "POST /v1/calls/stream",
    summary: "Decide and run a call, with an MCP server's progress before the reply",
    body: CallMessage,
    reply: CallLine,
    lines: true,
  },
  decide: {
    route: "POST /v1/decisions",
    summary: "Decide a call that you run, only if it is allowed and not replayed",
    body: CallMessage,
    reply: CallReply,
  },
  hook: {
    route: "POST /v1/hooks",
    summary: "Decide or report what an agent's hook has seen",
    body: HookMessage,
    reply: HookReply,
  },
  report: {
    route: "POST /v1/results",
    summary: "Report what a call that you ran returned",
    body: ResultMessage,
    reply: StateSchema,
  },
  cancel: {
    route: "POST /v1/cancellations",
    summary: "Withdraw a waiting call or abort a running one",
    body: CallRef,
    reply: z.object({ cancelled: z.boolean() }),
  },
  input: {
    route: "POST /v1/inputs",
    summary: "Raise a session by content that came by no call",
    body: InputMessage,
    reply: StateSchema,
  },
  startChild: {
    route: "POST /v1/children",
    summary: "Start the child session of an allowed delegate call",
    body: CallRef,
    reply: ChildReply,
  },
  identity: {
    route: "POST /v1/identity",
    summary: "Read memory.md, and raise the session by its class",
    body: CallRef.pick({ session: true }),
    reply: IdentityReply,
  },
  state: { route: "GET /v1/sessions/{name}/state", summary: "Show a session's label", reply: StateSchema },
  listTools: {
    route: "GET /v1/tools",
    summary: "List the tools that some grant could allow",
    reply: z.array(ToolSpec),
  },
  listOffers: {
    route: "GET /v1/mcp/offers",
    summary: "List what MCP servers offer besides tools",
    query: z.object({ session: CallRef.shape.session.optional() }),
    reply: z.array(McpOffer),
  },
};
