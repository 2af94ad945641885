import type { Agent, ClientRequest, IncomingMessage } from "node:http";
import { errnoOf } from "@boxmaker/bxcore";
import { EndpointError, overflowIn, retryAfterMs, wordsOf } from "./failure.ts";

/** A model on a CPU can take minutes over a long prompt before it says anything. */
const MAX_SILENCE_MS = 10 * 60_000;
const MAX_REPLY_CHARS = 64 * 1024 * 1024;
const MAX_ERROR_BODY_CHARS = 16 * 1024;

const TRANSIENT_STATUSES = [408, 429];

/** By protocol. Turns share their connections, so that idle ones do not pile up. */
const agents = new Map<string, Agent>();

/** Rewrites whole lines of one reply's event stream. */
export type LineMender = (lines: string) => string;

/**
 * The SDK's `fetch`, over node:http. It never follows a redirect, which would hand the transcript and the
 * key to a server that nobody chose, and it takes no proxy from the environment for the same reason.
 * Its errors continue the sentence "the model at URL …".
 */
export function modelTransport(baseUrl: string, mender?: () => LineMender): typeof fetch {
  const { protocol } = new URL(baseUrl);
  const http =
    protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  const agent = agents.get(protocol) ?? new http.Agent({ keepAlive: true });
  agents.set(protocol, agent);

  function post(url: string, init: RequestInit): Promise<IncomingMessage> {
    const headers = Object.fromEntries([...new Headers(init.headers)].filter(([, value]) => value !== ""));
    const options = { method: "POST", agent, headers, signal: init.signal ?? undefined };
    return new Promise((resolve, reject) => {
      let response: IncomingMessage | undefined;
      const request: ClientRequest = http.request(url, options, (received) => {
        response = received;
        resolve(received);
      });
      request.setTimeout(MAX_SILENCE_MS, () => {
        (response ?? request).destroy(
          new EndpointError(`said nothing for ${MAX_SILENCE_MS / 60_000} minutes`),
        );
      });
      request.on("error", (error) => {
        if (response) return;
        // The server closed a kept-alive connection just as it was reused.
        if (request.reusedSocket && errnoOf(error) === "ECONNRESET") resolve(post(url, init));
        else
          reject(
            error instanceof EndpointError
              ? error
              : new EndpointError(`cannot be reached (${wordsOf(error)})`, { transient: true }),
          );
      });
      request.end(init.body);
    });
  }

  return async (url, init = {}) => {
    const response = (await post(String(url), init)).setEncoding("utf8");
    const isPage = /^(text\/html|application\/json)/.test(response.headers["content-type"] ?? "");
    if (response.statusCode !== 200 || isPage) throw await refusal(response);
    return new Response(ReadableStream.from(wholeLines(response, mender?.())));
  };
}

async function refusal(response: IncomingMessage): Promise<EndpointError> {
  const { statusCode = 0, headers } = response;
  let body = "";
  for await (const chunk of response) {
    body += chunk;
    if (body.length > MAX_ERROR_BODY_CHARS) break;
  }
  if (statusCode >= 300 && statusCode < 400) {
    return new EndpointError(`redirects to ${headers.location}, which is not followed`);
  }
  const answered = statusCode === 200 ? "did not answer with a stream" : `answered HTTP ${statusCode}`;
  return new EndpointError(body.trim() ? `${answered}: ${wordsIn(body)}` : answered, {
    transient: statusCode >= 500 || TRANSIENT_STATUSES.includes(statusCode),
    retryAfterMs: retryAfterMs(headers["retry-after"], Date.now()),
    overflow: statusCode === 429 ? undefined : overflowIn(body),
  });
}

function wordsIn(body: string): string {
  try {
    return wordsOf(JSON.parse(body));
  } catch {
    return body;
  }
}

async function* wholeLines(response: IncomingMessage, mend?: LineMender): AsyncGenerator<Uint8Array> {
  let rest = "";
  let received = 0;
  try {
    for await (const chunk of response as AsyncIterable<string>) {
      received += chunk.length;
      if (received > MAX_REPLY_CHARS)
        throw new EndpointError(`sent more than ${MAX_REPLY_CHARS / 2 ** 20} MiB`);
      const end = chunk.lastIndexOf("\n") + 1;
      if (end > 0) {
        const lines = rest + chunk.slice(0, end);
        rest = "";
        yield Buffer.from(mend ? mend(lines) : lines);
      }
      rest += chunk.slice(end);
    }
  } catch (error) {
    // A dropped connection leaves a stream with no ending, which is then read as broken off.
    if (errnoOf(error) !== "ECONNRESET") throw error;
  }
}
