import type {
  AcceptMessage,
  AccessEvent,
  BrokerStatus,
  CallLine,
  CallMessage,
  CallRef,
  CallReply,
  CallView,
  CapView,
  ChildReply,
  FileEvent,
  FileLabelMessage,
  GrantsView,
  Health,
  HookMessage,
  HookReply,
  IdentityReply,
  InputMessage,
  Label,
  LogQuery,
  McpOffer,
  McpServerView,
  PathMessage,
  Progress,
  RequestView,
  ResultMessage,
  ReviewMessage,
  ReviewReply,
  RevokeMessage,
  RunLine,
  RunMessage,
  SandboxView,
  SessionQuery,
  SessionView,
  State,
  SwitchMessage,
  SwitchReply,
  ToolSpec,
  WordsMessage,
} from "@boxmaker/bxcore";
import { BoxError } from "@boxmaker/bxcore";
import { Connection, type Patience } from "./connection.ts";

/** A call whose arguments are JSON text, sent as it is: parsing would round an amount or hide a repeated member. */
export type SpelledCall = Omit<CallMessage, "arguments"> & { readonly argumentsJson: string };

function bodyOf(message: CallMessage | SpelledCall): CallMessage | string {
  if (!("argumentsJson" in message)) return message;
  const { argumentsJson, ...rest } = message;
  // Text that is not one JSON value could add members of its own to the message.
  JSON.parse(argumentsJson);
  return `${JSON.stringify(rest).slice(0, -1)},"arguments":${argumentsJson}}`;
}

function queryString(query: LogQuery | SessionQuery): URLSearchParams {
  const given = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) if (value !== undefined) given.set(key, `${value}`);
  return given;
}

/** brokerd's `agent.sock`: what an agent's host may ask. A message with an `id` is safe to send again. */
export class AgentClient extends Connection {
  health(): Promise<Health> {
    return this.json("/v1/health");
  }

  /** Decides a call and, if it is allowed, runs it. */
  call(message: CallMessage | SpelledCall, patience?: Patience): Promise<CallReply> {
    return this.json("/v1/calls", bodyOf(message), patience);
  }

  /** As `call`, and passes on an MCP server's progress. Giving up does not stop the call: `cancel` does. */
  async callWithProgress(
    message: CallMessage | SpelledCall,
    onProgress: (progress: Progress) => void,
    signal?: AbortSignal,
  ): Promise<CallReply> {
    let reply: CallReply | undefined;
    for await (const lines of this.lines("/v1/calls/stream", signal, bodyOf(message))) {
      for (const line of lines.map((text) => JSON.parse(text) as CallLine)) {
        if (line.type === "failed") throw new BoxError(line.error.code, line.error.message);
        if (line.type === "reply") reply = line.reply;
        else onProgress({ progress: line.progress, total: line.total, message: line.message });
      }
    }
    if (!reply)
      throw new BoxError("service_unavailable", "brokerd ended its answer early; send the call again");
    return reply;
  }

  /** Decides a call that the caller runs itself. */
  decide(message: CallMessage | SpelledCall, patience?: Patience): Promise<CallReply> {
    return this.json("/v1/decisions", bodyOf(message), patience);
  }

  /** Not safe to send again: each sending is a new call. */
  hook(message: HookMessage): Promise<HookReply> {
    return this.json("/v1/hooks", message);
  }

  report(message: ResultMessage): Promise<State> {
    return this.json("/v1/results", message);
  }

  /** Raises a session by content that came by no call, and makes the session known if it was not. */
  input(message: InputMessage): Promise<State> {
    return this.json("/v1/inputs", message);
  }

  /** Starts the child of an allowed `delegate` call. A `report` on that call raises the parent by the child. */
  child(call: CallRef): Promise<ChildReply> {
    return this.json("/v1/children", call);
  }

  /** Throws `memory_unavailable` or `memory_damaged` if memoryd cannot give it. */
  identity(session: string): Promise<IdentityReply> {
    return this.json("/v1/identity", { session });
  }

  /** Withdraws a waiting call or aborts a running one. */
  cancel(call: CallRef, patience?: Patience): Promise<{ cancelled: boolean }> {
    return this.json("/v1/cancellations", call, patience);
  }

  /** The prompts, resources and instructions of the MCP servers that some grant names. */
  offers(session?: string): Promise<McpOffer[]> {
    return this.json(`/v1/mcp/offers${session ? `?session=${encodeURIComponent(session)}` : ""}`);
  }

  /** The tools that some grant could allow: the built-ins, and MCP servers' as `server.tool`. */
  tools(): Promise<ToolSpec[]> {
    return this.json("/v1/tools");
  }

  /** A session that has made no call yet is public and trusted. */
  state(session: string): Promise<State> {
    return this.json(`/v1/sessions/${encodeURIComponent(session)}/state`);
  }
}

/** brokerd's `admin.sock`: what only a person may ask. */
export class AdminClient extends Connection {
  status(): Promise<BrokerStatus> {
    return this.json("/v1/status");
  }

  /** The requests that wait for a person, oldest first. */
  requests(): Promise<RequestView[]> {
    return this.json("/v1/requests");
  }

  /** One request with its exact arguments. Throws `stale_review` once it no longer waits. */
  request(id: string): Promise<RequestView> {
    return this.json(`/v1/requests/${encodeURIComponent(id)}`);
  }

  review(message: ReviewMessage): Promise<ReviewReply> {
    return this.json("/v1/reviews", message);
  }

  caps(): Promise<CapView[]> {
    return this.json("/v1/caps");
  }

  /** Stops or resumes. On return it is on disk, and no new call of those sessions is allowed. */
  flip(message: SwitchMessage): Promise<SwitchReply> {
    return this.json("/v1/switch", message);
  }

  /** Tells the broker what the person typed. It is kept only if some grant has `vouch`. */
  words(message: WordsMessage): Promise<{ kept: boolean }> {
    return this.json("/v1/words", message);
  }

  /** Most recently active first. */
  sessions(query: SessionQuery = {}): Promise<SessionView[]> {
    return this.json(`/v1/sessions?${queryString(query)}`);
  }

  session(name: string): Promise<SessionView> {
    return this.json(`/v1/sessions/${encodeURIComponent(name)}`);
  }

  /** The labels that files at or under a path carry, each as the event that gave it. */
  files(path: string): Promise<FileEvent[]> {
    return this.json(`/v1/files?path=${encodeURIComponent(path)}`);
  }

  /** What a read of a file would raise a session by: its grants' labels, its writer's, and secret for a credential. */
  readLabel(path: string): Promise<Label> {
    return this.json(`/v1/files/label?path=${encodeURIComponent(path)}`);
  }

  /** Raises a file's label. Call it before writing labelled data there. */
  labelFile(message: FileLabelMessage): Promise<FileEvent[]> {
    return this.json("/v1/files/labels", message);
  }

  /** Clears the labels at and under a path, and returns those that it cleared. */
  trust(message: PathMessage): Promise<FileEvent[]> {
    return this.json("/v1/files/trust", message);
  }

  /** Holds a sandbox for as long as it is read. */
  async *run(message: RunMessage, signal?: AbortSignal): AsyncGenerator<RunLine> {
    for await (const lines of this.lines("/v1/sandboxes", signal, message))
      for (const line of lines) yield JSON.parse(line) as RunLine;
  }

  /** Ends a sandbox. The reply that holds it then gives its last notes, and `ended`. */
  /** `exited`: the caller has seen the last of its processes go. */
  endSandbox(name: string, exited = false): Promise<SandboxView> {
    return this.json(`/v1/sandboxes/${encodeURIComponent(name)}/end?exited=${exited}`, {});
  }

  /** With `start`, servers that are not running are started first, so that what they offer now is known. */
  servers(start: boolean): Promise<McpServerView[]> {
    return this.json(`/v1/mcp/servers?start=${start}`);
  }

  /** Throws `stale_review`, and accepts nothing, if the server no longer offers one of those texts. */
  accept(message: AcceptMessage): Promise<McpServerView> {
    return this.json("/v1/mcp/acceptances", message);
  }

  sandboxes(): Promise<SandboxView[]> {
    return this.json("/v1/sandboxes");
  }

  grants(): Promise<GrantsView> {
    return this.json("/v1/grants");
  }

  /** Revokes the approved grants of that name or host, and returns them. Throws `not_found` if there is none. */
  revoke(message: RevokeMessage): Promise<AccessEvent[]> {
    return this.json("/v1/grants/revocations", message);
  }

  /** Takes a call's id or a request's. */
  why(id: string): Promise<CallView> {
    return this.json(`/v1/why?id=${encodeURIComponent(id)}`);
  }

  /** Synced events as the log spells them, oldest first, in batches. */
  log(query: LogQuery, signal?: AbortSignal): AsyncGenerator<string[]> {
    return this.lines(`/v1/log?${queryString(query)}`, signal);
  }
}
