import { printableLine } from "@boxmaker/bxcore";
import { doorUrl, locateHome } from "@boxmaker/servicekit";
import { Argument, type Command } from "commander";
import { dataCommand } from "../commands/data-command.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { AGENTS } from "./agents/index.ts";
import { entriesFor } from "./install/entries.ts";
import { setHooks } from "./install/install.ts";
import { AGENT_NAMES, type AgentName, DEFAULT_WAIT_S, waitSeconds } from "./options.ts";
import { runHook } from "./run.ts";

const WAIT = [
  "--wait <seconds>",
  "how long a gated call waits for you",
  waitSeconds,
  DEFAULT_WAIT_S,
] as const;

const LIMIT = "Hooks alone cannot stop an agent from reaching its own controls; bx run can.";

interface Options extends OutputOptions {
  readonly project?: boolean;
  readonly wait: number;
}

export function addHook(program: Command): void {
  const hook = program
    .command("hook")
    .description("guard Claude Code, Codex or Gemini CLI through its hooks");
  const editing = (name: string, description: string): Command =>
    dataCommand(hook, name, description)
      .addArgument(new Argument("<agent>").choices(AGENT_NAMES))
      .option("--project", "this folder's settings, and not your own");
  editing("install", "add the hooks to an agent's settings")
    .option(...WAIT)
    .action(install);
  editing("uninstall", "take them out again").action(uninstall);
  for (const agent of AGENT_NAMES) {
    hook
      .command(agent)
      .description(`answer one event of ${AGENTS[agent].title}, from standard input`)
      .option(...WAIT)
      .action(({ wait }: Options) => runHook({ agent, waitS: wait }));
  }
}

function install(agent: AgentName, options: Options): void {
  const { project = false, wait: waitS } = options;
  const entries = entriesFor({ agent, waitS }, locateHome(), project || doorUrl() !== undefined);
  report(options, setHooks(agent, project, entries), ({ file, changed, notes }) =>
    [
      `${changed ? "Added the hooks to" : "The hooks are already in"} ${printableLine(file)}`,
      ...notes,
      `Run bx init in each project, and start a new conversation in ${AGENTS[agent].title}.`,
      LIMIT,
    ].join("\n"),
  );
}

function uninstall(agent: AgentName, options: Options): void {
  report(
    options,
    setHooks(agent, options.project ?? false, {}),
    ({ file, changed }) =>
      `${changed ? "Took the hooks out of" : "No hook of ours is in"} ${printableLine(file)}`,
  );
}
