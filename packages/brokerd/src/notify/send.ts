import { createHmac } from "node:crypto";
import { errnoOf, type HookSettings, HookUrl, messageOf } from "@boxmaker/bxcore";
import { type Home, readSecret } from "@boxmaker/servicekit";
import { withDeadline } from "../tools/deadline.ts";
import { exchange } from "../tools/web/exchange.ts";
import type { Notice } from "./notice.ts";
import { slackMessage } from "./slack.ts";

const ATTEMPT_MS = 15_000;
/** The least that Standard Webhooks allows. */
const MIN_SECRET_BYTES = 24;
const SECRET = /^(?:whsec_)?([A-Za-z0-9+/]+={0,2})$/;

export interface Failure {
  /** Safe to log: it holds no part of a URL or a secret. */
  readonly why: string;
  readonly status?: number;
  readonly retryAfter?: string;
}

/** A hook's own files are wrong. The message is safe to log. */
class Misconfigured extends Error {}

/** One attempt. The hook's files are read each time, so a mended or rotated one holds at once. */
export async function send(
  home: Home,
  hook: HookSettings,
  notice: Notice,
  stopping: AbortSignal,
): Promise<Failure | undefined> {
  const body = JSON.stringify(hook.format === "slack" ? slackMessage(notice) : jsonMessage(notice));
  try {
    return await withDeadline(stopping, ATTEMPT_MS, async (signal) => {
      const url = await urlOf(home, hook);
      const headers = headersFor(notice.id, body, await keyOf(home, hook));
      return exchange({ url, method: "POST", headers, body, signal }, async ({ ok, status, header }) =>
        ok ? undefined : { why: `it answered ${status}`, status, retryAfter: header("retry-after") },
      );
    });
  } catch (error) {
    return { why: error instanceof Misconfigured ? error.message : `it did not answer (${causeOf(error)})` };
  }
}

function jsonMessage({ timestamp, data }: Notice): object {
  const ended = data.status === "expired" ? "request.expired" : "request.decided";
  return { type: data.status === "waiting" ? "request.opened" : ended, timestamp, data };
}

function headersFor(id: string, body: string, key: Buffer | undefined): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = key && createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    ...(signature && { "webhook-signature": `v1,${signature}` }),
  };
}

function readOwn(home: Home, key: string, file: string): Promise<string> {
  return readSecret(home, file).catch((error: unknown) => {
    throw new Misconfigured(`its ${key} cannot be read (${errnoOf(error) ?? "it must hold one line"})`);
  });
}

async function urlOf(home: Home, { url, url_file }: HookSettings): Promise<URL> {
  const { data } = HookUrl.safeParse(
    url_file === undefined ? url : await readOwn(home, "url_file", url_file),
  );
  if (data === undefined) throw new Misconfigured("its url_file must hold an http(s) URL with no password");
  return new URL(data);
}

async function keyOf(home: Home, { secret_file }: HookSettings): Promise<Buffer | undefined> {
  if (secret_file === undefined) return undefined;
  const [, base64 = ""] = SECRET.exec(await readOwn(home, "secret_file", secret_file)) ?? [];
  const key = Buffer.from(base64, "base64");
  if (key.length >= MIN_SECRET_BYTES) return key;
  throw new Misconfigured(`its secret_file must hold whsec_ and ${MIN_SECRET_BYTES} or more bytes in base64`);
}

/** A network error names the host, which can be the secret part of a URL, so only its kind is kept. */
function causeOf(error: unknown): string {
  const message = messageOf(error);
  if (/certificate/i.test(message)) return "its certificate is not trusted";
  if (/did not finish|timeout/i.test(message)) return "timed out";
  return /\bE[A-Z_]{3,}\b/.exec(message)?.[0] ?? "the connection failed";
}
