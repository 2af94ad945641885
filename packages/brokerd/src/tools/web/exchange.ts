import type { LookupAddress } from "node:dns";
import { addAbortListener } from "node:events";
import type { LookupFunction } from "node:net";
import { BoxError, errnoOf, messageOf, PRODUCT_VERSION } from "@boxmaker/bxcore";
import { ACCEPTED_ENCODINGS, readBody } from "./body.ts";

export interface Outgoing {
  readonly url: URL;
  readonly method: "GET" | "POST";
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  /** If given, a host name is dialled at these addresses and is not resolved again. */
  readonly addresses?: readonly LookupAddress[];
  /** The only time limit. */
  readonly signal: AbortSignal;
}

export interface Incoming {
  readonly status: number;
  readonly ok: boolean;
  header(name: string): string | undefined;
  /** Decompressed. Throws `too_large` past the limit. */
  body(maxBytes: number): Promise<Buffer>;
}

/** One request on a connection of its own: no proxy, no cookies, no redirect and no retry. */
export async function exchange<T>(
  request: Outgoing,
  receive: (response: Incoming) => Promise<T>,
): Promise<T> {
  const { url, addresses, signal } = request;
  const { Client } = await import("undici");
  signal.throwIfAborted();
  const client = new Client(url.origin, {
    connect: { autoSelectFamily: true, ...(addresses && { lookup: answerWith(addresses) }) },
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  using _listener = addAbortListener(signal, () => void client.destroy());
  try {
    const { statusCode, headers, body } = await client
      .request({
        path: url.pathname + url.search,
        method: request.method,
        headers: {
          "user-agent": `Boxmaker/${PRODUCT_VERSION}`,
          "accept-encoding": ACCEPTED_ENCODINGS,
          ...request.headers,
        },
        body: request.body,
      })
      .catch((error: unknown) => {
        throw unreachable(url, error);
      });
    // Closing the connection fails a body that nobody reads. One that is read reports its errors there.
    body.on("error", () => {});
    const header = (name: string): string | undefined => [headers[name]].flat()[0];
    return await receive({
      status: statusCode,
      ok: statusCode >= 200 && statusCode < 300,
      header,
      body: (maxBytes) => readBody(body, header("content-encoding"), maxBytes),
    });
  } finally {
    await client.destroy();
  }
}

export function unreachable(url: URL, error: unknown): BoxError {
  return new BoxError("unreachable", `no answer from ${url.host}: ${messageOf(error) || errnoOf(error)}`);
}

/** `autoSelectFamily` always asks for the whole list, and tries each in turn. */
function answerWith(addresses: readonly LookupAddress[]): LookupFunction {
  return (_host, _options, done) => process.nextTick(done, null, [...addresses]);
}
