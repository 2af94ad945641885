import { setTimeout as sleep } from "node:timers/promises";
import { type JsonObject, PRODUCT_VERSION, splitMcpTool } from "@boxmaker/bxcore";
import { type GetPromptResult, ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import type { Catalog } from "./catalog.ts";
import type { Relay } from "./relay.ts";
import { Resources } from "./resources.ts";

const LIST_POLL_MS = 1500;
/** The handshake does not wait longer than this for servers to start and give their instructions. */
const MAX_INSTRUCTIONS_WAIT_MS = 3000;

const INSTRUCTIONS =
  "Boxmaker decides each of these calls against the person's grants and what this session has read. " +
  "When it refuses or holds a call, pass its message on to the person, and do not look for another way to do it.";

/** The SDK makes one for each era that a client tries. */
export async function createServer(catalog: Catalog, relay: Relay): Promise<Server> {
  const changing = { listChanged: true };
  const server = new Server(
    { name: "boxmaker", title: "Boxmaker", version: PRODUCT_VERSION },
    {
      capabilities: { tools: changing, prompts: changing, resources: changing },
      instructions: await instructionsOf(catalog),
    },
  );
  const resources = new Resources(catalog, relay, () => {
    // A client that has gone needs no list.
    server.notification({ method: "notifications/resources/list_changed" }).catch(() => {});
  });

  server.setRequestHandler("tools/list", async () => ({ tools: await catalog.tools() }));
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const { name, outputSchema } = await catalog.tool(params.name);
    const result = await relay.tool(name, (params.arguments ?? {}) as JsonObject, context);
    const owner = splitMcpTool(name)?.server;
    if (owner) resources.noteLinks(owner, result);
    return server.projectCallToolResult(result, outputSchema);
  });

  server.setRequestHandler("resources/list", async (_, context) => ({
    resources: await resources.list(context),
  }));
  server.setRequestHandler("resources/templates/list", async (_, context) => ({
    resourceTemplates: await resources.templates(context),
  }));
  server.setRequestHandler("resources/read", ({ params }, context) => resources.read(params.uri, context));

  server.setRequestHandler("prompts/list", async () => ({ prompts: await catalog.prompts() }));
  server.setRequestHandler("prompts/get", async ({ params }, context) => {
    const prompt = splitMcpTool(await catalog.prompt(params.name));
    if (!prompt)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `there is no prompt ${params.name}`);
    const args = { name: prompt.name, arguments: params.arguments ?? {} };
    return relay.method<GetPromptResult>(`${prompt.server}.prompts/get`, args, context);
  });

  const closed = new AbortController();
  server.onclose = () => closed.abort();
  void announceChanges(server, catalog, closed.signal);
  return server;
}

async function instructionsOf(catalog: Catalog): Promise<string> {
  // The handshake succeeds without a broker, so that the first call can say what is wrong.
  const asked = catalog.offers().catch(() => []);
  const offers = await Promise.race([asked, sleep(MAX_INSTRUCTIONS_WAIT_MS, [], { ref: false })]);
  const theirs = offers.flatMap(({ server, instructions }) =>
    instructions ? [`From the server behind the ${server}__ tools:\n${instructions}`] : [],
  );
  return [INSTRUCTIONS, ...theirs].join("\n\n");
}

/** Grants also change by expiring, which is no event at the broker, so the lists are compared. */
async function announceChanges(server: Server, catalog: Catalog, closed: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(LIST_POLL_MS, undefined, { ref: false });
    if (closed.aborted) return;
    try {
      for (const list of await catalog.changed())
        await server.notification({ method: `notifications/${list}/list_changed` });
    } catch {
      // While the broker is away or its grants are broken, the lists stay as they were and every call is refused.
    }
  }
}
