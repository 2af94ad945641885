import type { CallReply, ToolSpec } from "@boxmaker/bxcore";
import type { ToolCall, ToolMessage } from "./transcript.ts";

export function errorMessage(call: ToolCall, content: string): ToolMessage {
  return { role: "tool", call: call.id, tool: call.tool, content, failed: true };
}

/** brokerd's answer, as the model reads it. */
export function replyMessage(call: ToolCall, reply: CallReply, offered: readonly ToolSpec[]): ToolMessage {
  if (reply.outcome !== "allowed") {
    const denial = `Denied (${reply.reason})${reply.detail ? `: ${reply.detail}` : "."}`;
    const names = offered.map(({ name }) => name);
    const hint = names.includes(call.tool) ? "" : `\nThe tools on offer: ${names.join(", ") || "none"}.`;
    return errorMessage(call, denial + hint);
  }
  const failed = reply.reason !== undefined;
  const content = failed
    ? `Failed (${reply.reason}): ${reply.result?.content ?? reply.detail ?? "no detail"}`
    : reply.result?.content || "(empty)";
  return { role: "tool", call: call.id, tool: call.tool, content, failed, taint: reply.state.taint };
}
