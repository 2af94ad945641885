import type { CallReply, ToolSpec } from "@boxmaker/bxcore";
import { wireName } from "../model/tool-names.ts";
import type { ToolCall } from "../transcript/messages.ts";

/** brokerd's answer, as the model reads it. */
export function wordsFor(call: ToolCall, reply: CallReply, offered: readonly ToolSpec[]): string {
  if (reply.outcome !== "allowed") {
    const denial = `Denied (${reply.reason})${reply.detail ? `: ${reply.detail}` : "."}`;
    const names = offered.map(({ name }) => wireName(name));
    return names.includes(wireName(call.tool))
      ? denial
      : `${denial}\nThe tools on offer: ${names.join(", ") || "none"}.`;
  }
  if (reply.reason === undefined) return reply.result?.content || "(empty)";
  const failure = `Failed (${reply.reason}): ${reply.result?.content ?? reply.detail ?? "no detail"}`;
  return reply.reason === "outcome_unknown"
    ? `${failure}\nThe person has been asked whether it took effect. Their next message is the answer.`
    : failure;
}
