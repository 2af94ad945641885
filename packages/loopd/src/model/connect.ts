import type { Endpoint } from "./endpoint.ts";
import { adviceOn, EndpointError, ModelFailure, wordsOf } from "./failure.ts";
import type { DeltaSink, Model, ModelOutput, ModelRequest } from "./model.ts";
import { anthropicStreamer, openAiStreamer } from "./providers.ts";
import { readSdkStream } from "./sdk-stream.ts";

/** The model at an endpoint. Nothing is sent until it is asked to respond. */
export async function connectModel(endpoint: Endpoint, key?: string): Promise<Model> {
  const { url, api } = endpoint;
  const send = await (api === "anthropic" ? anthropicStreamer : openAiStreamer)(endpoint, key);
  return {
    async respond(request: ModelRequest, onDelta: DeltaSink, signal: AbortSignal): Promise<ModelOutput> {
      try {
        const { stream } = await send(request, signal);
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

/** The transport's own words if it failed, however the SDK wrapped them, and otherwise the server's. */
function describe(error: unknown): EndpointError {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (cause instanceof EndpointError) return cause;
  }
  const words = wordsOf(error);
  // An error inside a stream has its status in `code` at llama.cpp and vLLM, and the SDK works out Anthropic's.
  const { statusCode, code, type } = Object(error) as Record<string, unknown>;
  const status = [statusCode, code].map(Number).find((value) => value >= 400 && value < 600) ?? 500;
  return new EndpointError(`failed: ${words}`, adviceOn(status, `${type} ${code} ${words}`));
}
