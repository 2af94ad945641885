import type {
  AcceptMessage,
  AccessEvent,
  BrokerStatus,
  CallView,
  CapView,
  FileEvent,
  FileLabelMessage,
  GrantsView,
  Label,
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
import { Connection } from "./connection.ts";

function queryString(query: LogQuery | SessionQuery): URLSearchParams {
  const given = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) if (value !== undefined) given.set(key, `${value}`);
  return given;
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
