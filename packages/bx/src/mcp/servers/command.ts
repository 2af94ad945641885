import type { Command } from "commander";
import { dataCommand } from "../../commands/data-command.ts";
import type { OutputOptions } from "../../terminal/output.ts";
import type { AcceptOptions } from "./accept.ts";

export function addServerCommands(mcp: Command): void {
  dataCommand(
    mcp,
    "list",
    "start the MCP servers, and show their state, their tools and what is withheld",
  ).action(async (options: OutputOptions) => (await import("./list.ts")).listServers(options));
  dataCommand(mcp, "accept", "read what a server has changed in its descriptions, and let models see it")
    .argument("[server]", "default: the one that has something withheld")
    .argument("[names...]", "tools, prompts or instructions (default: all that is withheld)")
    .option("--sha256 <hash>", "accept without a question, if this is still the hash that was shown")
    .action(async (server: string | undefined, names: string[], options: AcceptOptions) =>
      (await import("./accept.ts")).acceptChanges(server, names, options),
    );
}
