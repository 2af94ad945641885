// A server of the current protocol, on the SDK.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(() => {
  const server = new McpServer({ name: "current", version: "1" });
  server.registerTool("grow", { description: "Adds a tool" }, () => {
    server.registerTool("grown", { description: "Is new" }, () => ({ content: [] }));
    return { content: [{ type: "text", text: "grew" }] };
  });
  return server;
});
