import type { OpenAICompatibleChatLanguageModel } from "@ai-sdk/openai-compatible";
import type { LanguageModelV4StreamResult } from "@ai-sdk/provider";
import type { Endpoint } from "./endpoint.ts";
import type { ModelRequest } from "./model.ts";
import { openAiMender } from "./openai-dialects.ts";
import { sdkFetch, ticketFor } from "./sdk-fetch.ts";
import { sdkMessage, sdkSystem } from "./sdk-prompt.ts";
import { sdkTools } from "./sdk-tools.ts";
import { SpelledHistory } from "./spelled-history.ts";

/** Sends one request through the SDK's provider for an API. */
export type Streamer = (
  request: ModelRequest,
  signal: AbortSignal,
) => PromiseLike<LanguageModelV4StreamResult>;

/** A provider compiles its schemas anew, so turns share the last one. It holds no key. */
let lastOpenAi: { url: string; provider: OpenAICompatibleChatLanguageModel } | undefined;

export async function openAiStreamer({ url, model, temperature }: Endpoint, key?: string): Promise<Streamer> {
  if (lastOpenAi?.url !== url || lastOpenAi.provider.modelId !== model) {
    const { OpenAICompatibleChatLanguageModel } = await import("@ai-sdk/openai-compatible");
    const provider = new OpenAICompatibleChatLanguageModel(model, {
      // Under this name the SDK reads back the seals that it hands out.
      provider: "openaiCompatible",
      url: ({ path }) => url + path,
      fetch: sdkFetch,
      includeUsage: true,
    });
    lastOpenAi = { url, provider };
  }
  const { provider } = lastOpenAi;
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  const histories = new WeakMap<ModelRequest["messages"], SpelledHistory>();
  return async ({ system, messages, tools }, signal) => {
    const known = histories.get(messages);
    const history = known?.system === system ? known : new SpelledHistory(system);
    histories.set(messages, history);
    await history.catchUp(provider, messages);
    const abortSignal = ticketFor({ signal, complete: (json) => history.within(json), mend: openAiMender() });
    return provider.doStream({ prompt: [], tools: sdkTools(tools), temperature, headers, abortSignal });
  };
}

export async function anthropicStreamer(
  { url, model, temperature }: Endpoint,
  key?: string,
): Promise<Streamer> {
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  // Given no key, the SDK would send the one in ANTHROPIC_API_KEY to whatever server this is.
  const provider = createAnthropic({ baseURL: url, apiKey: key ?? "", fetch: sdkFetch })(model);
  return ({ system, messages, tools }, signal) => {
    const prompt = [sdkSystem(system), ...messages.map(sdkMessage)];
    const last = prompt.at(-1);
    // Anthropic reads the whole history anew at each step unless asked to keep it. With no tools there is no next step.
    if (last && tools.length > 0)
      last.providerOptions = { anthropic: { cacheControl: { type: "ephemeral" } } };
    return provider.doStream({
      prompt,
      tools: sdkTools(tools),
      temperature,
      abortSignal: ticketFor({ signal }),
    });
  };
}
