import { realpathSync, statSync } from "node:fs";
import { CLASSES, type Class, MAX_WAIT_MS } from "@boxmaker/bxcore";
import { doorUrl, locateHome } from "@boxmaker/servicekit";
import { type Command, Option } from "commander";
import { dataCommand } from "../commands/data-command.ts";
import { sessionName } from "../commands/session-option.ts";
import { usageError } from "../exit.ts";
import { note, type OutputOptions, report } from "../terminal/output.ts";
import { renewFolderSession } from "./folder-session.ts";
import type { ImportOptions } from "./import/run.ts";
import { addServerCommands } from "./servers/command.ts";

/** Well under the minute after which clients give up on a call. */
const DEFAULT_WAIT_SECONDS = 10;

interface ServeOptions {
  readonly session?: string;
  readonly maxTaint: Class;
  readonly wait: number;
}

export function addMcp(program: Command): void {
  const mcp = program
    .command("mcp")
    .description("serve the granted tools to an MCP client, on standard input and output")
    .option("-s, --session <name>", "the session (default: this folder's)", sessionName)
    .addOption(
      new Option("--max-taint <class>", "the highest class that the client is handed")
        .choices(CLASSES)
        .default("private"),
    )
    .option("--wait <seconds>", "how long a call waits at a gate", seconds, DEFAULT_WAIT_SECONDS)
    .action(serveClient);
  dataCommand(
    mcp,
    "new",
    "give a folder's MCP clients a session that has read nothing, for a new conversation",
  )
    .argument("[folder]", "where the client starts bx mcp", ".")
    .action(startOver);
  dataCommand(mcp, "import", "put the servers of an MCP client's config behind the broker")
    .argument("[file]", "the config (default: the one in this folder, or else Claude Desktop's or Cursor's)")
    .option("-y, --yes", "do it without asking")
    .action(async (file: string | undefined, options: ImportOptions) =>
      (await import("./import/run.ts")).importConfig(file, options),
    );
  addServerCommands(mcp);
  mcp.hook("preSubcommand", (_, command) => {
    if (doorUrl()) throw usageError(`bx mcp ${command.name()} is for a person; run it outside the sandbox`);
  });
}

async function serveClient({ session, maxTaint, wait }: ServeOptions): Promise<void> {
  const door = doorUrl();
  const link = door
    ? (await import("./bridge/door-link.ts")).doorLink(door)
    : (await import("./bridge/host-link.ts")).hostLink(session);
  const { serve } = await import("./bridge/serve.ts");
  note(`bx mcp: ${door ? "the sandbox's session" : `session ${link.session}`}`);
  if (process.stdin.isTTY) note("This is for an MCP client to start; see bx mcp --help. Ctrl-C ends it.");
  serve(link, { maxTaint, waitMs: wait * 1000 });
}

function startOver(given: string, options: OutputOptions): void {
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory())
    throw usageError(`${given} is not a folder; name the one in which the client starts bx mcp`);
  const folder = realpathSync(given);
  report(options, { folder, session: renewFolderSession(locateHome(), folder) }, ({ session }) =>
    [
      `This folder's session is now ${session}. Restart the client, and begin a new conversation:`,
      "one that is resumed still holds what it read, and the new session does not know of that.",
    ].join("\n"),
  );
}

function seconds(text: string): number {
  if (/^\d+$/.test(text) && Number(text) * 1000 <= MAX_WAIT_MS) return Number(text);
  throw usageError(`--wait must be a whole number of seconds, from 0 to ${MAX_WAIT_MS / 1000}`);
}
