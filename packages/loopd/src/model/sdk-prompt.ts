import type { LanguageModelV4Message } from "@ai-sdk/provider";
import type { JsonObject } from "@boxmaker/bxcore";
import type { AssistantMessage, Message } from "../transcript/messages.ts";
import { wireName } from "./tool-names.ts";

/** The APIs have one role for the person and for everything else that is not the model or a tool. */
const NOT_THE_PERSON = "[From Boxmaker, not from the person] ";
/** JSON.stringify escapes a surrogate only if it is half of a pair. An escaped backslash is matched to step over it. */
const BACKSLASH_OR_HALF = /\\(?:\\|ud[89a-f][0-9a-f]{2})/g;

export function sdkSystem(text: string): LanguageModelV4Message {
  return { role: "system", content: text.toWellFormed() };
}

/** Anthropic and llama.cpp refuse half of a surrogate pair, and would so refuse every later request of its session. */
export function sdkMessage(message: Message): LanguageModelV4Message {
  if (message.role === "assistant") return sdkAssistant(message);
  if (message.role !== "tool") {
    const text = message.role === "notice" ? NOT_THE_PERSON + message.text : message.text;
    return { role: "user", content: [{ type: "text", text: text.toWellFormed() }] };
  }
  const output = {
    type: message.failed ? "error-text" : "text",
    value: message.content.toWellFormed(),
  } as const;
  return {
    role: "tool",
    content: [{ type: "tool-result", toolCallId: message.call, toolName: wireName(message.tool), output }],
  };
}

function sdkAssistant({ thoughts, text, calls }: AssistantMessage): LanguageModelV4Message {
  return {
    role: "assistant",
    content: [
      ...thoughts.map(({ text, seal }) => ({
        type: "reasoning" as const,
        text: text.toWellFormed(),
        providerOptions: seal,
      })),
      // Anthropic refuses a text block that is blank.
      ...(text.trim() ? [{ type: "text" as const, text: text.toWellFormed() }] : []),
      ...calls.map((call) => ({
        type: "tool-call" as const,
        toolCallId: call.id,
        toolName: wireName(call.tool),
        input: wellFormed(call.arguments),
        providerOptions: call.seal,
      })),
    ],
  };
}

function wellFormed(value: JsonObject): JsonObject {
  const json = JSON.stringify(value);
  if (!json.includes("\\ud")) return value;
  return JSON.parse(json.replace(BACKSLASH_OR_HALF, (found) => (found === "\\\\" ? found : "\ufffd")));
}
