import type { LanguageModelV4 } from "@ai-sdk/provider";
import type { Endpoint } from "./endpoint.ts";
import { EndpointError, ModelFailure, overflowIn, wordsOf } from "./failure.ts";
import type { DeltaSink, Model, ModelOutput, ModelRequest } from "./model.ts";
import { openAiMender } from "./openai-dialects.ts";
import { sdkPrompt } from "./sdk-prompt.ts";
import { readSdkStream } from "./sdk-stream.ts";
import { modelTransport } from "./transport.ts";

/** The model at an endpoint. Nothing is sent until it is asked to respond. */
export async function connectModel(endpoint: Endpoint, key?: string): Promise<Model> {
  const { url, temperature } = endpoint;
  const provider = await loadProvider(endpoint, key);
  return {
    async respond(request: ModelRequest, onDelta: DeltaSink, signal: AbortSignal): Promise<ModelOutput> {
      try {
        const { stream } = await provider.doStream({
          ...sdkPrompt(request),
          temperature,
          abortSignal: signal,
        });
        const output = await readSdkStream(stream, onDelta);
        signal.throwIfAborted();
        return output;
      } catch (error) {
        signal.throwIfAborted();
        const { message, advice } = describe(error);
        // A server may quote the key that it refused.
        throw new ModelFailure(url, key ? message.replaceAll(key, "[key]") : message, advice);
      }
    },
  };
}

async function loadProvider({ url, model, api }: Endpoint, key?: string): Promise<LanguageModelV4> {
  if (api === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    // Given no key, the SDK would send the one in ANTHROPIC_API_KEY to whatever server this is.
    return createAnthropic({ baseURL: url, apiKey: key ?? "", fetch: modelTransport(url) })(model);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const fetch = modelTransport(url, openAiMender);
  // Under this name the SDK reads back the seals that it hands out.
  return createOpenAICompatible({
    name: "openaiCompatible",
    baseURL: url,
    apiKey: key,
    fetch,
    includeUsage: true,
  })(model);
}

/** The transport's own words if it failed, however the SDK wrapped them, and otherwise the server's. */
function describe(error: unknown): EndpointError {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof EndpointError) return cause;
  }
  const words = wordsOf(error);
  return new EndpointError(`failed: ${words}`, { transient: true, overflow: overflowIn(words) });
}
