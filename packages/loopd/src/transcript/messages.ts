import type { JsonObject } from "@boxmaker/bxcore";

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

interface ToolMessage {
  readonly role: "tool";
  readonly call: string;
  readonly tool: string;
  readonly content: string;
  readonly failed: boolean;
}

export interface AssistantMessage {
  readonly role: "assistant";
  readonly thoughts: readonly Thought[];
  readonly text: string;
  readonly calls: readonly ToolCall[];
}

/** Plain JSON. `user` is the person's words; `notice` is anything else that is put to the model. */
export type Message =
  { readonly role: "user" | "notice"; readonly text: string } | AssistantMessage | ToolMessage;

export function notice(text: string): Message {
  return { role: "notice", text };
}

/** About what a message adds to a request. */
export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
