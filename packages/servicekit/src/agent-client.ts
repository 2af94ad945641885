import type {
  CallLine,
  CallMessage,
  CallRef,
  CallReply,
  ChildReply,
  Health,
  HookMessage,
  HookReply,
  IdentityReply,
  InputMessage,
  McpOffer,
  Progress,
  ResultMessage,
  State,
  ToolSpec,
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
