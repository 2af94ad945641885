import type { JsonObject, Progress } from "@boxmaker/bxcore";
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { type Answer, type Asking, Caller } from "./caller.ts";
import type { Link, Terms } from "./link.ts";
import { failureOf, refusalOf } from "./refusals.ts";

const REPEATED =
  "Boxmaker: this is the result of an identical call whose answer was lost. It did not run again; one more such call would.";

/** A server's word on how long its result may be kept would let a client reuse it with no decision. */
const NOT_PASSED_ON = ["ttlMs", "cacheScope", "resultType"];

type Handed = { refusal: string } | { refusal?: undefined; answer: Answer; text: string; mcp?: JsonObject };

/** Turns a client's requests into calls, and their replies into what that client may be handed. */
export class Relay {
  readonly #link: Link;
  readonly #terms: Terms;
  readonly #caller: Caller;

  constructor(link: Link, terms: Terms) {
    this.#link = link;
    this.#terms = terms;
    this.#caller = new Caller(link, terms);
  }

  /** Whatever goes wrong is a tool error, which clients show to the model. */
  async tool(tool: string, args: JsonObject, context: ServerContext): Promise<CallToolResult> {
    const handed = await this.#hand(askingOf(tool, args, context));
    if (handed.refusal !== undefined) return { content: [textOf(handed.refusal)], isError: true };
    const { answer, text, mcp } = handed;
    const result = (mcp ?? { content: [textOf(text)] }) as CallToolResult;
    if (answer.reason) result.isError = true;
    if (answer.repeated) result.content = [...(result.content ?? []), textOf(REPEATED)];
    return result;
  }

  /** For resources and prompts, whose results have no place for an error. */
  async method<Result>(
    tool: string,
    args: JsonObject,
    context: ServerContext,
    waitMs?: number,
  ): Promise<Result> {
    const handed = await this.#hand({ ...askingOf(tool, args, context), waitMs });
    if (handed.refusal !== undefined)
      throw new ProtocolError(ProtocolErrorCode.InvalidRequest, handed.refusal);
    if (handed.mcp && !handed.answer.reason) return handed.mcp as Result;
    throw new ProtocolError(ProtocolErrorCode.InternalError, handed.text);
  }

  async #hand(asking: Asking): Promise<Handed> {
    let answer: Answer;
    try {
      answer = await this.#caller.call(asking);
    } catch (error) {
      return { refusal: failureOf(asking.tool, error) };
    }
    const refusal = refusalOf(asking.tool, answer, this.#link, this.#terms);
    if (refusal !== undefined) return { refusal };
    const { content = "", mcp } = answer.result ?? {};
    for (const key of NOT_PASSED_ON) delete mcp?.[key];
    return { answer, text: content, mcp };
  }
}

function askingOf(tool: string, args: JsonObject, { mcpReq }: ServerContext): Asking {
  const progressToken = mcpReq._meta?.progressToken;
  const asking = { tool, arguments: args, signal: mcpReq.signal };
  if (progressToken === undefined) return asking;
  const onProgress = (progress: Progress): void => {
    // A client that has gone needs no progress.
    mcpReq
      .notify({ method: "notifications/progress", params: { ...progress, progressToken } })
      .catch(() => {});
  };
  return { ...asking, onProgress };
}

function textOf(text: string): { type: "text"; text: string } {
  return { type: "text", text };
}
