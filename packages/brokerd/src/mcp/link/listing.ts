import type { JsonObject, McpMethod } from "@boxmaker/bxcore";
import { type Client, ProtocolError, ProtocolErrorCode, type Transport } from "@modelcontextprotocol/client";
import type { Listing } from "../catalog.ts";
import { MAX_PAGED_CHARS } from "./limits.ts";

const RESOURCE_METHODS: McpMethod[] = ["resources/list", "resources/templates/list", "resources/read"];

/** Asks a server what it has, in a bounded time and room. It always sends a request, so it also shows that it lives. */
export async function listingOf(client: Client, timeout: number): Promise<Listing> {
  const has = client.getServerCapabilities() ?? {};
  using pages = watchPages(client.transport);
  const signal = AbortSignal.any([AbortSignal.timeout(timeout), pages.endless]);
  const options = { timeout, signal, cacheMode: "bypass" } as const;
  const [tools, prompts] = await Promise.all([
    has.tools && client.listTools(undefined, options).catch(unlessMissing),
    has.prompts && client.listPrompts(undefined, options).catch(unlessMissing),
    !has.tools &&
      !has.prompts &&
      has.resources &&
      client.request({ method: "resources/list" }, options).catch(unlessMissing),
  ]);
  return {
    instructions: client.getInstructions(),
    tools: (tools?.tools ?? []) as JsonObject[],
    prompts: (prompts?.prompts ?? []) as JsonObject[],
    methods: [...(has.resources ? RESOURCE_METHODS : []), ...(prompts ? ["prompts/get" as const] : [])],
  };
}

/** Some servers declare what they do not implement. The rest of them is still of use. */
function unlessMissing(error: unknown): undefined {
  if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return undefined;
  throw error;
}

/** The SDK gathers the pages, and counts only their number. */
function watchPages(transport: Transport | undefined): { endless: AbortSignal } & Disposable {
  const deliver = transport?.onmessage;
  if (!transport || !deliver) throw new Error("the connection closed");
  const endless = new AbortController();
  let chars = 0;
  transport.onmessage = (message, extra) => {
    const { nextCursor, tools, prompts } =
      "result" in message ? (message.result as JsonObject) : ({} as JsonObject);
    if (nextCursor !== undefined) chars += JSON.stringify(tools ?? prompts ?? []).length;
    if (chars > MAX_PAGED_CHARS) endless.abort("its pages have no end");
    deliver(message, extra);
  };
  return {
    endless: endless.signal,
    [Symbol.dispose]: () => void Object.assign(transport, { onmessage: deliver }),
  };
}
