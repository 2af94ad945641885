import { type McpServerView, printableLine } from "@boxmaker/bxcore";
import { connectAdmin } from "../../services/broker.ts";
import { paint } from "../../terminal/colour.ts";
import { fields } from "../../terminal/layout.ts";
import { type OutputOptions, report } from "../../terminal/output.ts";
import { withProgress } from "../../terminal/progress.ts";

export async function listServers(options: OutputOptions): Promise<void> {
  const admin = await connectAdmin();
  report(options, await withProgress("Starting the servers", () => admin.servers(true)), (servers) =>
    servers.length === 0
      ? "No MCP server is configured. Add [[mcp]] to brokerd.toml, or run bx mcp import."
      : servers.map(formatServer).join("\n\n"),
  );
}

function formatServer(server: McpServerView): string {
  const { name, state, failure, protocol, withheld, unusable } = server;
  const listOf = (names: readonly string[]): string | undefined =>
    printableLine(names.join(", ")) || undefined;
  const changes = withheld.map(
    ({ item, pinned }) => `${printableLine(item)} (${pinned ? "changed" : "new"})`,
  );
  const heading = `${name}  ${state === "running" ? paint("green", state) : paint("yellow", state)}`;
  return `${heading}\n${fields([
    ["runs", `${printableLine(server.runs)}${server.sandbox ? ", in a sandbox" : ""}`],
    ["protocol", protocol && printableLine(protocol)],
    ["last failure", failure?.split("\n").map(printableLine)],
    ["tools", listOf(server.tools)],
    ["prompts", listOf(server.prompts)],
    [
      "withheld",
      changes.length > 0 ? [...changes, `Read the difference with bx mcp accept ${name}`] : undefined,
    ],
    ["unusable", unusable.map(({ item, why }) => `${printableLine(item)}: ${why}`)],
  ])}`;
}
