import { InvalidResponseDataError, type LanguageModelV4StreamPart } from "@ai-sdk/provider";
import type { Seal } from "../transcript/messages.ts";
import { EndpointError } from "./failure.ts";
import type { DeltaSink, ModelOutput, RawCall } from "./model.ts";

/** Gathers the SDK's stream into one output, and passes on words as they come. Throws a server's error. */
export async function readSdkStream(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  onDelta: DeltaSink,
): Promise<ModelOutput> {
  const thoughts: { text: string; seal?: Seal }[] = [];
  const calls: RawCall[] = [];
  let text = "";
  let ending: string | undefined;
  let tokens: number | undefined;

  try {
    for await (const part of stream) {
      if (part.type === "text-delta" && part.delta) {
        text += part.delta;
        onDelta({ type: "text", text: part.delta });
      } else if (part.type === "reasoning-start") {
        thoughts.push({ text: "", ...sealOf(part) });
      } else if (part.type === "reasoning-delta") {
        const earlier = thoughts.pop();
        thoughts.push({ ...earlier, text: (earlier?.text ?? "") + part.delta, ...sealOf(part) });
        if (part.delta) onDelta({ type: "reasoning", text: part.delta });
      } else if (part.type === "tool-call") {
        calls.push({ tool: part.toolName, input: part.input, ...sealOf(part) });
      } else if (part.type === "finish") {
        const { inputTokens, outputTokens } = part.usage;
        ending = part.finishReason.unified;
        tokens = inputTokens.total ? inputTokens.total + (outputTokens.total ?? 0) : undefined;
      } else if (part.type === "error" && !InvalidResponseDataError.isInstance(part.error)) {
        // The exception is the SDK's word for a stream with no ending, which is dealt with below.
        throw part.error;
      }
    }
  } catch (error) {
    // The SDK gives up on the stream at a call with no name. That is the model's mistake, not its server's.
    if (!InvalidResponseDataError.isInstance(error)) throw error;
    return { thoughts, text, calls: [...calls, { tool: "", input: "" }], cutOff: false };
  }
  if (ending === undefined || ending === "interrupted" || ending === "error") {
    throw new EndpointError("broke off its reply", { transient: true });
  }
  return { thoughts, text, calls, cutOff: ending === "length", tokens };
}

function sealOf({ providerMetadata }: { providerMetadata?: unknown }): { seal?: Seal } {
  return providerMetadata ? { seal: providerMetadata as Seal } : {};
}
