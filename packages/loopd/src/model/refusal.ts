import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { adviceOn, EndpointError, retryAfterMs, wordsOf } from "./failure.ts";

const MAX_ERROR_BODY_CHARS = 16 * 1024;

export function isStream({ statusCode, headers }: IncomingMessage): boolean {
  return statusCode === 200 && !/^(text\/html|application\/json)/.test(headers["content-type"] ?? "");
}

/** What is wrong with a response that is no stream. Never rejects. */
export async function refusalIn(response: IncomingMessage): Promise<EndpointError> {
  const { statusCode = 0, headers } = response;
  const body = await startOf(response);
  if (statusCode >= 300 && statusCode < 400) {
    return new EndpointError(`redirects to ${headers.location}, which is not followed`);
  }
  const answered = statusCode === 200 ? "did not answer with a stream" : `answered HTTP ${statusCode}`;
  return new EndpointError(body.trim() ? `${answered}: ${wordsIn(body)}` : answered, {
    ...adviceOn(statusCode, body),
    retryAfterMs: waitIn(headers),
  });
}

async function startOf(response: IncomingMessage): Promise<string> {
  let body = "";
  try {
    for await (const chunk of response) {
      body += chunk;
      if (body.length > MAX_ERROR_BODY_CHARS) break;
    }
  } catch {
    // The status says enough without the rest.
  }
  return body;
}

/** OpenAI and Azure give the wait in milliseconds too, and sometimes only so. */
function waitIn(headers: IncomingHttpHeaders): number | undefined {
  const ms = Number.parseFloat(String(headers["retry-after-ms"]));
  return ms >= 0 ? ms : retryAfterMs(headers["retry-after"], Date.now());
}

function wordsIn(body: string): string {
  try {
    return wordsOf(JSON.parse(body));
  } catch {
    return body;
  }
}
