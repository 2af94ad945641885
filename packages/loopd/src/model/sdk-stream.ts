import {
  InvalidResponseDataError,
  type LanguageModelV4FinishReason,
  type LanguageModelV4StreamPart,
} from "@ai-sdk/provider";
import type { Seal } from "../transcript/messages.ts";
import { EndpointError } from "./failure.ts";
import type { DeltaSink, ModelOutput, RawCall } from "./model.ts";

/** Stop reasons that the SDK does not know, with which vLLM and DeepSeek give up on a reply. */
const GIVEN_UP = ["abort", "error", "repetition", "insufficient_system_resource"];

/** Gathers the SDK's stream into one output, and passes on words as they come. Throws a server's error. */
export async function readSdkStream(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  onDelta: DeltaSink,
): Promise<ModelOutput> {
  const thoughts: { text: string; seal?: Seal }[] = [];
  const calls: RawCall[] = [];
  let text = "";
  let ending: LanguageModelV4FinishReason | undefined;
  let tokens: number | undefined;

  // Iterating would release the reader at the end, for which Node makes an error with its stack.
  const reader = stream.getReader();
  try {
    for (let part = (await reader.read()).value; part; part = (await reader.read()).value) {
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
        ending = part.finishReason;
        tokens = inputTokens.total ? inputTokens.total + (outputTokens.total ?? 0) : undefined;
      } else if (part.type === "error" && !InvalidResponseDataError.isInstance(part.error)) {
        // The exception is the SDK's word for a stream with no ending, which is dealt with below.
        throw part.error;
      }
    }
  } catch (error) {
    // This hangs up, so that the server stops. It rejects if the stream itself failed, with the same error.
    reader.cancel().catch(() => undefined);
    // The SDK gives up on the stream at a call with no name. That is the model's mistake, not its server's.
    if (!InvalidResponseDataError.isInstance(error)) throw error;
    return { thoughts, text, calls: [...calls, { tool: "", input: "" }], cutOff: false };
  }
  return { thoughts, text, calls, cutOff: isCutOff(ending), tokens };
}

/** Throws if the reply is of no use: half an answer must not pass for a whole one, nor its calls be made. */
function isCutOff(ending: LanguageModelV4FinishReason | undefined): boolean {
  const { unified, raw } = ending ?? { unified: "interrupted" };
  if (unified === "content-filter")
    throw new EndpointError("refused to answer, or a filter stopped its reply");
  if (unified === "interrupted" || unified === "error" || raw === undefined || GIVEN_UP.includes(raw)) {
    throw new EndpointError(`broke off its reply${raw ? ` (${raw})` : ""}`, { transient: true });
  }
  return unified === "length" || raw === "pause_turn";
}

function sealOf({ providerMetadata }: { providerMetadata?: unknown }): { seal?: Seal } {
  return providerMetadata ? { seal: providerMetadata as Seal } : {};
}
