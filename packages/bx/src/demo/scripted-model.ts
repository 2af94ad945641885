import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { JsonObject } from "@boxmaker/bxcore";

export interface Line {
  readonly says: string;
  readonly calls?: { readonly tool: string; readonly arguments: JsonObject };
}

interface Asked {
  /** The last message of the request: the person's words, or what came of the last call. */
  readonly heard: string;
  readonly response: ServerResponse;
}

/** An OpenAI-compatible endpoint with no model behind it: each request waits to be given its line. */
export class ScriptedModel {
  #next = Promise.withResolvers<Asked>();

  readonly listener = (request: IncomingMessage, response: ServerResponse): void => {
    json(request)
      .then((body) => {
        const { messages } = body as { messages: { content: string }[] };
        this.#next.resolve({ heard: messages.at(-1)?.content ?? "", response });
      })
      .catch(() => response.destroy());
  };

  /** What the model is told next. */
  async heard(): Promise<string> {
    return (await this.#next.promise).heard;
  }

  async reply({ says, calls }: Line): Promise<void> {
    const { response } = await this.#next.promise;
    this.#next = Promise.withResolvers();
    const call = calls && { name: calls.tool, arguments: JSON.stringify(calls.arguments) };
    const delta = { content: says, tool_calls: call && [{ index: 0, type: "function", function: call }] };
    const chunk = { choices: [{ index: 0, delta, finish_reason: call ? "tool_calls" : "stop" }] };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  }
}
