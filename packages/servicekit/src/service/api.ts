import { ReadableStream } from "node:stream/web";
import {
  BoxError,
  describeIssues,
  type ErrorCode,
  type ErrorReply,
  type Health,
  MAX_MESSAGE_BYTES,
  messageOf,
  PRODUCT_VERSION,
  PROTOCOL_VERSION,
} from "@boxmaker/bxcore";
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { z } from "zod";
import { messageTooLarge } from "../connection.ts";
import { hasTooManyValues, MAX_MESSAGE_VALUES } from "./json-size.ts";
import type { Log } from "./log.ts";
import { LARGE_MESSAGE_BYTES, ownTurn } from "./own-turn.ts";

type Env = { Bindings: HttpBindings };
export type Api = Hono<Env>;

const STATUS: Partial<Record<ErrorCode, number>> = {
  invalid_request: 400,
  signature_required: 403,
  signature_invalid: 403,
  sign_in_required: 401,
  forbidden: 403,
  review_at_console: 403,
  review_at_machine: 403,
  stale_revision: 409,
  protocol_mismatch: 400,
  not_found: 404,
  stale_review: 409,
  turn_in_progress: 409,
  too_large: 413,
  internal_error: 500,
};

export function healthOf(service: string): Health {
  return { service, version: PRODUCT_VERSION, protocol: PROTOCOL_VERSION, pid: process.pid };
}

export function errorResponse(code: ErrorCode, message: string): Response {
  return Response.json({ error: { code, message } } satisfies ErrorReply, { status: STATUS[code] ?? 503 });
}

/** An API with a health route, on which every error is an `ErrorReply`. */
export function createApi(service: string, log: Log): Api {
  return new Hono<Env>()
    .get("/v1/health", (c) => c.json(healthOf(service)))
    .notFound((c) =>
      errorResponse("not_found", `${service} has no ${c.req.method} ${c.req.path} on this socket`),
    )
    .onError((err) => {
      if (err instanceof BoxError) return errorResponse(err.code, err.message);
      log.error({ err }, "a request failed");
      return errorResponse("internal_error", messageOf(err));
    });
}

export function checkMessage<Message>(value: unknown, schema: z.ZodType<Message>): Message {
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  throw new BoxError("invalid_request", describeIssues(checked.error));
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** The request's JSON body, checked. */
export async function readMessage<Message>(c: Context<Env>, schema: z.ZodType<Message>): Promise<Message> {
  return (await readSpelledMessage(c, schema)).message;
}

/** As `readMessage`, with its text and what that parsed to. It is read from the socket itself, and refused as soon as it is too long. */
export async function readSpelledMessage<Message>(
  c: Context<Env>,
  schema: z.ZodType<Message>,
): Promise<{ message: Message; text: string; parsed: unknown }> {
  const body = await new Promise<Buffer>((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    c.env.incoming
      .on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes <= MAX_MESSAGE_BYTES) chunks.push(chunk);
        else reject(messageTooLarge());
      })
      .on("end", () => resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks)))
      .on("error", reject);
  });
  if (body.length > LARGE_MESSAGE_BYTES) await ownTurn();
  if (hasTooManyValues(body))
    throw new BoxError(
      "too_large",
      `a message may hold at most ${MAX_MESSAGE_VALUES} values; send less at once`,
    );
  let text: string;
  let value: unknown;
  try {
    text = UTF8.decode(body);
    value = JSON.parse(text);
  } catch (error) {
    throw new BoxError("invalid_request", `the body is not JSON in UTF-8 (${messageOf(error)})`);
  }
  return { message: checkMessage(value, schema), text, parsed: value };
}

/** JSON Lines, sent as fast as the reader takes them. */
export function streamLines(batches: AsyncIterable<string[]>): Response {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const lines of batches) if (lines.length > 0) yield Buffer.from(`${lines.join("\n")}\n`);
  }
  const headers = { "content-type": "application/jsonl", "transfer-encoding": "chunked" };
  // The console's page checks this file too, against the browser's types, which have no `from`.
  return new Response(ReadableStream.from(chunks()) as globalThis.ReadableStream, { headers });
}
