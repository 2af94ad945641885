import type { OpenAICompatibleChatLanguageModel } from "@ai-sdk/openai-compatible";
import type { ModelRequest } from "./model.ts";
import { sdkMessage, sdkSystem } from "./sdk-prompt.ts";

/** Inside a JSON string its quotes would be escaped, and no member before it is an object. */
const MESSAGES = '"messages":[';

/**
 * The messages of one conversation as OpenAI's format spells them. There each stands alone, so the SDK converts
 * it once, and a step costs no more as the history grows.
 */
export class SpelledHistory {
  readonly system: string;
  #messages = 0;
  #buffer = Buffer.alloc(0);
  #bytes = 0;

  constructor(system: string) {
    this.system = system;
  }

  /** Takes the messages that have been added since the last time. */
  async catchUp(
    provider: OpenAICompatibleChatLanguageModel,
    messages: ModelRequest["messages"],
  ): Promise<void> {
    const isFirst = this.#bytes === 0;
    const prompt = messages.slice(this.#messages).map(sdkMessage);
    if (isFirst) prompt.unshift(sdkSystem(this.system));
    if (prompt.length === 0) return;
    const count = messages.length;
    const { body } = await provider.prepareRequest({ prompt });
    this.#add(`${isFirst ? "" : ","}${JSON.stringify(body.messages).slice(1, -1)}`);
    this.#messages = count;
  }

  /** A request that has no messages, with these put in. */
  within(json: string): Buffer[] {
    const at = json.indexOf(MESSAGES) + MESSAGES.length;
    return [
      Buffer.from(json.slice(0, at)),
      this.#buffer.subarray(0, this.#bytes),
      Buffer.from(json.slice(at)),
    ];
  }

  #add(text: string): void {
    const bytes = this.#bytes + Buffer.byteLength(text);
    if (bytes > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], bytes * 2);
    this.#buffer.write(text, this.#bytes);
    this.#bytes = bytes;
  }
}
