import { AcceptMessage } from "@boxmaker/bxcore";
import { type Api, readMessage } from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import { viewOf, wake } from "../mcp/offers.ts";

/** MCP servers, for the person. */
export function addMcpRoutes(api: Api, { ledger, policies, servers }: Core): void {
  async function followSettings(): Promise<void> {
    const { fault } = await policies.current();
    if (fault) throw fault;
  }

  api.get("/v1/mcp/servers", async (c) => {
    await followSettings();
    if (c.req.query("start") === "true") await Promise.all(servers.all().map(wake));
    return ledger.whenSynced(Response.json(servers.all().map(viewOf)));
  });
  api.post("/v1/mcp/acceptances", async (c) => {
    const { server: name, items, by } = await readMessage(c, AcceptMessage);
    await followSettings();
    const server = servers.named(name);
    (await server.ready()).catalog.accept(items, by);
    return ledger.whenSynced(Response.json(viewOf(server)));
  });
}
