import type { Class, JsonObject } from "@boxmaker/bxcore";

/** A provider's signature over part of its output, which it wants back unchanged. */
export type Seal = Record<string, JsonObject>;

export interface Thought {
  readonly text: string;
  readonly seal?: Seal;
}

export interface ToolCall {
  /** Made by the loop, because brokerd needs it to be unique on the machine. */
  readonly id: string;
  readonly tool: string;
  readonly arguments: JsonObject;
  /** Why it is malformed. Such a call is answered with this and never sent. */
  readonly problem?: string;
  readonly seal?: Seal;
}

export interface ToolMessage {
  readonly role: "tool";
  readonly call: string;
  readonly tool: string;
  readonly content: string;
  readonly failed: boolean;
  /** For content that a tool returned: the session's class once it was read. */
  readonly taint?: Class;
}

export interface AssistantMessage {
  readonly role: "assistant";
  readonly thoughts: readonly Thought[];
  readonly text: string;
  readonly calls: readonly ToolCall[];
}

/** Plain JSON. `user` is the person's words; `notice` is the loop's own. */
export type Message =
  { readonly role: "user" | "notice"; readonly text: string } | AssistantMessage | ToolMessage;

export interface Transcript {
  readonly messages: readonly Message[];
  /** Once this resolves the message is in `messages`, and as durable as this transcript can make it. */
  append(message: Message): Promise<void>;
}

export function memoryTranscript(earlier: readonly Message[] = []): Transcript {
  const messages = [...earlier];
  return {
    messages,
    async append(message: Message): Promise<void> {
      messages.push(message);
    },
  };
}

/** The calls of the model's last message that have no answer yet. Calls are answered in order. */
export function openCalls({ messages }: Transcript): readonly ToolCall[] {
  const at = messages.findLastIndex((message) => message.role !== "tool");
  const last = messages[at];
  return last?.role === "assistant" ? last.calls.slice(messages.length - 1 - at) : [];
}
