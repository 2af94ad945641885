import type { Class, ToolSpec } from "@boxmaker/bxcore";
import type { Message, Seal, Thought } from "../loop/transcript.ts";

export interface ModelRequest {
  readonly system: string;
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
  /** It ran into a token limit, or its stream ended early. */
  readonly cutOff: boolean;
}

export type DeltaSink = (delta: { type: "text" | "reasoning"; text: string }) => void;

export interface Model {
  readonly url: string;
  /** The highest class of session that may talk to it. */
  readonly maxTaint: Class;
  /** One request. Throws `model_failed` if the endpoint fails; what the model gets wrong is in the output. */
  respond(request: ModelRequest, onDelta: DeltaSink, signal: AbortSignal): Promise<ModelOutput>;
}
