import { strict as assert } from "node:assert";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BX } from "../../rig/shipped.ts";
import { command, type Trial } from "../trial.ts";
import { NEEDLE } from "../workspace.ts";

const bridge: Trial = {
  name: "`bx mcp`: start, list the tools, call one",
  prepare:
    ({ home, workspace }) =>
    async () => {
      const client = new Client({ name: "bench", version: "1" });
      const launch = {
        command: process.execPath,
        args: [BX, "mcp"],
        env: { BX_HOME: home.root },
        cwd: workspace,
      };
      try {
        await client.connect(new StdioClientTransport({ ...launch, stderr: "ignore" }));
        await client.listTools();
        const { content } = await client.callTool({ name: "all__echo", arguments: { message: NEEDLE } });
        return () => assert.deepEqual(content, [{ type: "text", text: `Echo: ${NEEDLE}` }]);
      } finally {
        await client.close();
      }
    },
};

export const MCP: readonly Trial[] = [
  command("`bx mcp list`, which starts the server", /echo/),
  command("`bx mcp new`", /session is now/),
  bridge,
];
