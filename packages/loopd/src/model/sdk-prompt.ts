import type { LanguageModelV4CallOptions, LanguageModelV4Message } from "@ai-sdk/provider";
import type { AssistantMessage, Message } from "../transcript/messages.ts";
import type { ModelRequest } from "./model.ts";
import { wireName } from "./tool-names.ts";

/** The APIs have one role for the person and for everything else that is not the model or a tool. */
const NOT_THE_PERSON = "[From Boxmaker, not from the person] ";

/** A request in the SDK's terms. */
export function sdkPrompt({ system, messages, tools }: ModelRequest): LanguageModelV4CallOptions {
  return {
    prompt: [{ role: "system", content: system }, ...messages.map(sdkMessage)],
    tools: tools.map(({ name, description, parameters }) => ({
      type: "function",
      name: wireName(name),
      description,
      inputSchema: parameters,
    })),
  };
}

function sdkMessage(message: Message): LanguageModelV4Message {
  if (message.role === "assistant") return sdkAssistant(message);
  if (message.role !== "tool") {
    const text = message.role === "notice" ? NOT_THE_PERSON + message.text : message.text;
    return { role: "user", content: [{ type: "text", text }] };
  }
  const output = { type: message.failed ? "error-text" : "text", value: message.content } as const;
  return {
    role: "tool",
    content: [{ type: "tool-result", toolCallId: message.call, toolName: wireName(message.tool), output }],
  };
}

function sdkAssistant({ thoughts, text, calls }: AssistantMessage): LanguageModelV4Message {
  return {
    role: "assistant",
    content: [
      ...thoughts.map(({ text, seal }) => ({ type: "reasoning" as const, text, providerOptions: seal })),
      // Anthropic refuses a text block that is blank.
      ...(text.trim() ? [{ type: "text" as const, text }] : []),
      ...calls.map((call) => ({
        type: "tool-call" as const,
        toolCallId: call.id,
        toolName: wireName(call.tool),
        input: call.arguments,
        providerOptions: call.seal,
      })),
    ],
  };
}
