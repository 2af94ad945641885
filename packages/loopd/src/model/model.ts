import type { ToolSpec } from "@boxmaker/bxcore";
import type { Message, Seal, Thought } from "../transcript/messages.ts";

export interface ModelRequest {
  readonly system: string;
  /** A list that is sent again may have grown, and must not have changed otherwise. */
  readonly messages: readonly Message[];
  readonly tools: readonly ToolSpec[];
}

/** A call as the model wrote it. Nothing in it has been checked. */
export interface RawCall {
  readonly tool: string;
  readonly input: string;
  readonly seal?: Seal;
}

export interface ModelOutput {
  readonly thoughts: readonly Thought[];
  readonly text: string;
  readonly calls: readonly RawCall[];
  /** It ran into a token limit. */
  readonly cutOff: boolean;
  /** The request and the reply together, if the server counted them. */
  readonly tokens?: number;
}

export type DeltaSink = (delta: { type: "text" | "reasoning"; text: string }) => void;

export interface Model {
  /** One request. Throws a `ModelFailure` if the endpoint fails; what the model gets wrong is in the output. */
  respond(request: ModelRequest, onDelta: DeltaSink, signal: AbortSignal): Promise<ModelOutput>;
}
