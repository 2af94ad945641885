import {
  AcceptMessage,
  AccessEvent,
  AuditEvent,
  BrokerStatus,
  CallView,
  CapView,
  FileEvent,
  FileLabelMessage,
  GrantsView,
  LabelSchema,
  LogQuery,
  McpServerView,
  PathMessage,
  RequestView,
  ReviewMessage,
  ReviewReply,
  RevokeMessage,
  RunLine,
  RunMessage,
  SandboxView,
  SessionQuery,
  SessionView,
  SwitchMessage,
  SwitchReply,
  WordsMessage,
} from "@boxmaker/bxcore";
import { z } from "zod";
import { MEMORY_OPERATIONS } from "./memory-operations.ts";
import type { Operations } from "./operation.ts";

const Flag = z.enum(["true", "false"]).optional();
const AtPath = PathMessage.pick({ path: true });
const Files = z.array(FileEvent);

export const ADMIN_OPERATIONS: Operations = {
  status: {
    route: "GET /v1/status",
    summary: "Show the broker's state and the log's head",
    reply: BrokerStatus,
  },
  listRequests: {
    route: "GET /v1/requests",
    summary: "List the waiting requests",
    reply: z.array(RequestView),
  },
  showRequest: {
    route: "GET /v1/requests/{id}",
    summary: "Show a request with its exact arguments",
    reply: RequestView,
  },
  review: {
    route: "POST /v1/reviews",
    summary: "Approve or deny one version of a request",
    body: ReviewMessage,
    reply: ReviewReply,
  },
  listSessions: {
    route: "GET /v1/sessions",
    summary: "List the sessions, the most recently active first",
    query: SessionQuery,
    reply: z.array(SessionView),
  },
  showSession: {
    route: "GET /v1/sessions/{name}",
    summary: "Show a session and what raised it",
    reply: SessionView,
  },
  listCaps: {
    route: "GET /v1/caps",
    summary: "Show what is used and left of each cap",
    reply: z.array(CapView),
  },
  flipSwitch: {
    route: "POST /v1/switch",
    summary: "Stop or resume one session, or all",
    body: SwitchMessage,
    reply: SwitchReply,
  },
  words: {
    route: "POST /v1/words",
    summary: "Tell the broker what the person typed, for vouching",
    body: WordsMessage,
    reply: z.object({ kept: z.boolean() }),
  },
  listFileLabels: {
    route: "GET /v1/files",
    summary: "List the labels at or under a path",
    query: AtPath,
    reply: Files,
  },
  readLabel: {
    route: "GET /v1/files/label",
    summary: "Show what a read of a file would raise a session by",
    query: AtPath,
    reply: LabelSchema,
  },
  labelFile: {
    route: "POST /v1/files/labels",
    summary: "Raise a file's label",
    body: FileLabelMessage,
    reply: Files,
  },
  trustFiles: {
    route: "POST /v1/files/trust",
    summary: "Clear the labels at and under a path",
    body: PathMessage,
    reply: Files,
  },
  openSandbox: {
    route: "POST /v1/sandboxes",
    summary: "Hold a sandbox for as long as the reply is read",
    body: RunMessage,
    reply: RunLine,
    lines: true,
  },
  listSandboxes: { route: "GET /v1/sandboxes", summary: "List the sandboxes", reply: z.array(SandboxView) },
  endSandbox: {
    route: "POST /v1/sandboxes/{name}/end",
    summary: "End a sandbox",
    query: z.object({ exited: Flag }),
    reply: SandboxView,
  },
  listGrants: {
    route: "GET /v1/grants",
    summary: "List the written and the approved grants",
    reply: GrantsView,
  },
  revokeGrant: {
    route: "POST /v1/grants/revocations",
    summary: "Revoke an approved grant",
    body: RevokeMessage,
    reply: z.array(AccessEvent),
  },
  listServers: {
    route: "GET /v1/mcp/servers",
    summary: "List the MCP servers and what is withheld of them",
    query: z.object({ start: Flag }),
    reply: z.array(McpServerView),
  },
  acceptDescriptions: {
    route: "POST /v1/mcp/acceptances",
    summary: "Accept an MCP server's changed descriptions",
    body: AcceptMessage,
    reply: McpServerView,
  },
  why: {
    route: "GET /v1/why",
    summary: "Show all that is recorded of a call or a request",
    query: z.object({ id: z.string() }),
    reply: CallView,
  },
  readLog: {
    route: "GET /v1/log",
    summary: "Read or follow the audit log",
    query: LogQuery,
    reply: AuditEvent,
    lines: true,
  },
  ...MEMORY_OPERATIONS,
};
