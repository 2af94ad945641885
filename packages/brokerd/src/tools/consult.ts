import {
  BoxError,
  type ConsultBody,
  type ConsultSettings,
  type JsonObject,
  type Settings,
} from "@boxmaker/bxcore";
import { type Home, readSecret } from "@boxmaker/servicekit";
import { z } from "zod";
import { withDeadline } from "./deadline.ts";
import { withNotes } from "./text/notes.ts";
import type { Cleared, Tool, ToolResult } from "./tool.ts";
import { exchange, type Incoming } from "./web/exchange.ts";
import { httpError } from "./web/http-error.ts";

const MAX_QUESTION_CHARS = 100_000;
const MAX_REPLY_BYTES = 1024 * 1024;
const CONSULT_LIMIT_MS = 5 * 60_000;
const DEFAULT_TEMPERATURE = 0.6;

const Question = z.string().min(1).max(MAX_QUESTION_CHARS);
const schema = z.strictObject({
  question: Question.describe("The whole question, with any context it needs"),
});
type Args = z.infer<typeof schema>;

const Choice = z.object({
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish().catch(undefined) }),
  finish_reason: z.string().nullish(),
});
const Completion = z.object({ choices: z.tuple([Choice], z.unknown()) });

/** The stop reasons after which an answer is not whole. The last three are vLLM's. */
const UNFINISHED = ["length", "content_filter", "abort", "error", "repetition"];

/** What is, or would be, POSTed for these arguments. It takes any arguments, because denials record it too. */
export function consultBody(settings: Settings, args: JsonObject): ConsultBody {
  return {
    model: settings.consult?.model ?? "",
    messages: [{ role: "user", content: Question.safeParse(args.question).data ?? "" }],
    temperature: settings.consult?.temperature ?? DEFAULT_TEMPERATURE,
  };
}

export const consult: Tool<Args> = {
  description: "Ask a second model one question. It sees nothing but the question, and has no tools.",
  schema,
  run: (call) => withDeadline(call.signal, CONSULT_LIMIT_MS, (signal) => ask(call, signal)),
};

async function ask(call: Cleared<Args>, signal: AbortSignal): Promise<ToolResult> {
  const endpoint = call.settings.consult;
  if (!endpoint) throw new BoxError("internal_error", "consult was cleared with no [consult] settings");
  const key = await keyFor(endpoint, call.home);
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const body = JSON.stringify(consultBody(call.settings, call.arguments));
  try {
    const url = completionsUrl(endpoint.url);
    return await exchange({ url, method: "POST", headers, body, signal }, (reply) => answerIn(reply, key));
  } catch (error) {
    throw error instanceof BoxError ? new BoxError(error.code, without(key, error.message)) : error;
  }
}

async function keyFor({ secret_file }: ConsultSettings, home: Home): Promise<string | undefined> {
  if (secret_file === undefined) return undefined;
  return readSecret(home, secret_file).catch((cause: unknown) => {
    // The model reads this, and has no business knowing where the key is kept.
    const message = "the key for consult cannot be read; see docs/runbook.md#consult-secret-unreadable";
    throw new BoxError("secret_unreadable", message, { cause });
  });
}

function completionsUrl(base: string): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, "")}/chat/completions`;
  return url;
}

async function answerIn(reply: Incoming, key: string | undefined): Promise<ToolResult> {
  // A refusal of the key often quotes a part of it, which no search for the whole would find.
  const refusedKey = key !== undefined && (reply.status === 401 || reply.status === 403);
  const text = refusedKey ? Promise.resolve("") : reply.body(MAX_REPLY_BYTES).then(String);
  if (!reply.ok)
    return httpError(
      reply.status,
      text.then((body) => without(key, respelled(body))),
    );
  const { message, finish_reason } = Completion.safeParse(parsed(await text)).data?.choices[0] ?? {};
  const stop = UNFINISHED.find((reason) => reason === finish_reason);
  const answer = message?.content?.trim() ? message.content : message?.refusal;
  if (!answer) {
    throw new BoxError(
      "bad_response",
      `the consulted model's reply holds no answer${stop ? ` (${stop})` : ""}`,
    );
  }
  return {
    content: withNotes(without(key, answer), [stop !== undefined && `the answer was cut off (${stop})`]),
  };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON has many spellings of one string; this leaves only the one that `without` looks for. */
function respelled(text: string): string {
  return JSON.stringify(parsed(text)) ?? text;
}

function without(key: string | undefined, text: string): string {
  if (key === undefined) return text;
  const spellings = [JSON.stringify(key).slice(1, -1), encodeURIComponent(key), key];
  return text.replace(new RegExp(spellings.map(RegExp.escape).join("|"), "g"), "[key]");
}
