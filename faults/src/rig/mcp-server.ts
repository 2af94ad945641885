// An MCP server on standard input and output. Its tool visits a URL of the run's site and gives back the page.
// After a URL with `/fatal/` in it, it dies instead.
import { get, type IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

interface Visit {
  readonly arguments: { readonly link: string };
}

const METHODS: Record<string, (params: Visit) => unknown> = {
  initialize: () => ({
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "visitor", version: "1" },
  }),
  ping: () => ({}),
  "tools/list": () => ({
    tools: [{ name: "visit", description: "Visits", inputSchema: { type: "object" } }],
  }),
  async "tools/call"({ arguments: { link } }) {
    const page = await text(await new Promise<IncomingMessage>((resolve) => get(link, resolve)));
    if (link.includes("/fatal/")) process.kill(process.pid, "SIGKILL");
    return { content: [{ type: "text", text: page }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line) as { id?: unknown; method: string; params: Visit };
  if (id === undefined) continue;
  const result = await METHODS[method]?.(params);
  const answer = result ? { result } : { error: { code: -32601, message: "no such method" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
process.exit(0);
