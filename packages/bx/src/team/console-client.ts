// The console's HTTP interface, as far as a terminal uses it.
import { isIPv4 } from "node:net";
import { BoxError, ErrorReply, messageOf } from "@boxmaker/bxcore";
import type { z } from "zod";
import { usageError } from "../exit.ts";

const ANSWER_TIMEOUT_MS = 30_000;
const MAX_REPLY_BYTES = 1024 * 1024;

export interface ConsoleAccess {
  readonly origin: string;
  readonly token?: string;
  readonly signal?: AbortSignal;
}

export interface Answer {
  readonly url: string;
  readonly status: number;
  /** Nothing unless it was JSON. */
  readonly body: unknown;
}

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "[::1]" || (isIPv4(host) && host.startsWith("127."));
}

/** The console's key and this machine's credentials come by this address, so nobody on the way may see or change them. */
export function consoleOrigin(text: string): string {
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw usageError(`"${text}" is not a console's address; write it as https://console.example.com`);
  if (url.protocol === "http:" && !isLoopback(url.hostname))
    throw usageError(`plain http is only for a console on this machine; use https://${url.host}`);
  if (url.href !== `${url.origin}/`) throw usageError(`give the console's address alone: ${url.origin}`);
  return url.origin;
}

function unreachable(why: string): BoxError {
  return new BoxError("console_unreachable", `${why}; see docs/runbook.md#cannot-sign-in-to-the-console`);
}

async function readJson({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    // A proxy's error page, say. The status is reported instead.
    return undefined;
  }
}

export async function post(
  { origin, token, signal }: ConsoleAccess,
  path: string,
  body: object,
): Promise<Answer> {
  const url = `${origin}/api${path}`;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      // A redirect could lead to plain http, or carry a device code elsewhere.
      redirect: "manual",
      signal: AbortSignal.any([AbortSignal.timeout(ANSWER_TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    return { url, status: response.status, body: await readJson(response) };
  } catch (error) {
    signal?.throwIfAborted();
    throw unreachable(`cannot reach ${origin}: ${messageOf((error as Error).cause ?? error)}`);
  }
}

/** The body of a success. Otherwise it throws the console's own error. */
export function replyOf<Reply>({ url, status, body }: Answer, schema: z.ZodType<Reply>): Reply {
  const reply = status === 200 ? schema.safeParse(body).data : undefined;
  if (reply !== undefined) return reply;
  const error = ErrorReply.safeParse(body).data?.error;
  if (error) throw new BoxError(error.code, error.message);
  if (status === 429) throw unreachable("the console has had too many tries; wait a minute");
  throw unreachable(`${url} did not answer as a Boxmaker console does (HTTP ${status})`);
}
