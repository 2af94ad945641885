import { BoxError } from "@boxmaker/bxcore";
import { z } from "zod";
import { withDeadline } from "./deadline.ts";
import { withNotes } from "./text/notes.ts";
import type { Cleared, Tool, ToolOutcome, ToolResult } from "./tool.ts";
import { addressesOf, type Resolver, systemResolver } from "./web/addresses.ts";
import { exchange, type Incoming } from "./web/exchange.ts";
import { httpError } from "./web/http-error.ts";
import { pageText } from "./web/page-text.ts";

const FETCH_LIMIT_MS = 30_000;
const MAX_URL_CHARS = 8192;
const MAX_RESULT_CHARS = 100_000;
const MAX_OFFSET_CHARS = 1e9;

const REDIRECTS: ReadonlySet<number> = new Set([301, 302, 303, 307, 308]);
const HEADERS = { accept: "text/markdown, text/html;q=0.9, text/*;q=0.8, application/json;q=0.8, */*;q=0.1" };

const schema = z.strictObject({
  url: z.string().min(1).max(MAX_URL_CHARS).describe("An http or https URL"),
  offset: z.int().min(0).max(MAX_OFFSET_CHARS).optional().describe("How many characters of the text to skip"),
});
type Args = z.infer<typeof schema>;

export function makeFetch(resolve: Resolver, limitMs: number): Tool<Args> {
  return {
    description: "Get a web page as text, with its links. A long one is cut, with a note on how to read on.",
    schema,
    run: (call) => withDeadline(call.signal, limitMs, (signal) => get(call, resolve, signal)),
  };
}

export const fetchTool = makeFetch(systemResolver, FETCH_LIMIT_MS);

async function get(call: Cleared<Args>, resolve: Resolver, signal: AbortSignal): Promise<ToolOutcome> {
  const url = new URL(call.arguments.url);
  const addresses = (await addressesOf(url, resolve)).filter(({ address }) => call.mayDial(address));
  if (addresses.length === 0) {
    return { refused: "private_address", detail: `${url.host} is at a private address that no grant names` };
  }
  return exchange<ToolOutcome>(
    { url, method: "GET", headers: HEADERS, addresses, signal },
    async (response) => {
      const redirect = redirectOf(response, url);
      if (redirect) return { redirect };
      const text = pageText(response, url, signal);
      return response.ok ? partOf(await text, call.arguments.offset ?? 0) : httpError(response.status, text);
    },
  );
}

function redirectOf(response: Incoming, from: URL): string | undefined {
  const location = response.header("location");
  if (!REDIRECTS.has(response.status) || location === undefined) return undefined;
  // A header arrives as Latin-1, one character a byte, and servers put raw UTF-8 in this one.
  const encoded = location.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const target = URL.parse(encoded, from.href);
  if (!target) throw new BoxError("bad_response", "the server redirects to something that is not a URL");
  return target.href;
}

function partOf(text: string, offset: number): ToolResult {
  let end = offset + MAX_RESULT_CHARS;
  const splitsCharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
  if (splitsCharacter) end--;
  const content = withNotes(text.slice(offset, end), [
    end < text.length && `Cut at ${end} of ${text.length} characters. Read on with offset=${end}.`,
    offset > 0 && offset >= text.length && `The text ends at ${text.length} characters.`,
  ]);
  return { content };
}
