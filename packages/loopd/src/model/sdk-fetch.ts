import { nextTick } from "node:process";
import { type LineMender, post } from "./transport.ts";

/** What one request needs that the SDK does not pass on. */
export interface Sending {
  readonly signal: AbortSignal;
  /** What is sent for the SDK's JSON, if not that. */
  readonly complete?: (json: string) => Buffer[];
  readonly mend?: LineMender;
}

const sendings = new WeakMap<AbortSignal, Sending>();

/** The `abortSignal` to give the SDK. It is the one object that reaches `sdkFetch` as it was given. */
export function ticketFor(sending: Sending): AbortSignal {
  const { signal } = new AbortController();
  sendings.set(signal, sending);
  return signal;
}

/**
 * The SDK's `fetch`, for requests that have a ticket and no others. It answers as soon as the request has left, so
 * that the SDK builds its chain of streams while the server works; a refusal is then an error of the body.
 */
export const sdkFetch: typeof fetch = async (url, { headers, body, signal: ticket } = {}) => {
  const sending = ticket && sendings.get(ticket);
  if (!sending || typeof body !== "string") throw new Error(`the SDK asked for ${url} by itself`);
  const lines = post({
    url: new URL(String(url)),
    headers: Object.fromEntries(Object.entries(headers ?? {}).filter(([, value]) => value !== "")),
    body: sending.complete?.(body) ?? [Buffer.from(body)],
    signal: sending.signal,
    mend: sending.mend,
  });
  // Node writes a request on the next tick.
  await new Promise(nextTick);
  // All that the SDK reads of a response. A real one costs more than the request.
  return { ok: true, status: 200, headers: [], body: lines } as unknown as Response;
};
