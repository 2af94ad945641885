import { PRODUCT_VERSION } from "@boxmaker/bxcore";
import { Command, CommanderError } from "commander";
import { EXIT, usageError } from "./exit.ts";
import { paint } from "./terminal/colour.ts";

interface CommandModule {
  /** The heading in help. */
  readonly group: string;
  readonly names: readonly string[];
  load(): Promise<(program: Command) => void>;
}

/** In the order of help. A command loads its own module alone. */
const MODULES: readonly CommandModule[] = [
  { group: "Set up", names: ["demo"], load: async () => (await import("./demo/command.ts")).addDemoCommand },
  { group: "Set up", names: ["init"], load: async () => (await import("./commands/init.ts")).addInit },
  { group: "Set up", names: ["doctor"], load: async () => (await import("./commands/doctor.ts")).addDoctor },
  { group: "Set up", names: ["policy"], load: async () => (await import("./commands/policy.ts")).addPolicy },
  // It names no command, so that all are loaded for it to list.
  {
    group: "Set up",
    names: [],
    load: async () => (await import("./commands/completions.ts")).addCompletions,
  },
  { group: "Work", names: ["run"], load: async () => (await import("./run/command.ts")).addRunCommand },
  { group: "Work", names: ["hook"], load: async () => (await import("./hooks/command.ts")).addHook },
  { group: "Work", names: ["ps"], load: async () => (await import("./commands/ps.ts")).addPs },
  { group: "Work", names: ["mcp"], load: async () => (await import("./mcp/command.ts")).addMcp },
  { group: "Work", names: ["chat"], load: async () => (await import("./chat/command.ts")).addChatCommand },
  {
    group: "Work",
    names: ["call", "decide"],
    load: async () => (await import("./commands/calls.ts")).addCalls,
  },
  { group: "Work", names: ["say"], load: async () => (await import("./commands/say.ts")).addSay },
  {
    group: "Review",
    names: ["requests", "deny"],
    load: async () => (await import("./commands/requests.ts")).addRequests,
  },
  {
    group: "Review",
    names: ["approve"],
    load: async () => (await import("./commands/approve.ts")).addApprove,
  },
  {
    group: "Review",
    names: ["console"],
    load: async () => (await import("./console/command.ts")).addConsole,
  },
  { group: "Review", names: ["grants"], load: async () => (await import("./commands/grants.ts")).addGrants },
  { group: "Review", names: ["key"], load: async () => (await import("./commands/key.ts")).addKey },
  { group: "Review", names: ["caps"], load: async () => (await import("./commands/caps.ts")).addCaps },
  { group: "Review", names: ["trust"], load: async () => (await import("./commands/trust.ts")).addTrust },
  { group: "Review", names: ["memory"], load: async () => (await import("./commands/memory.ts")).addMemory },
  {
    group: "Look back",
    names: ["session"],
    load: async () => (await import("./commands/session.ts")).addSession,
  },
  { group: "Look back", names: ["log"], load: async () => (await import("./commands/log.ts")).addLog },
  { group: "Look back", names: ["why"], load: async () => (await import("./commands/why.ts")).addWhy },
  { group: "Look back", names: ["audit"], load: async () => (await import("./commands/audit.ts")).addAudit },
  {
    group: "A team",
    names: ["login", "logout", "forward", "team"],
    load: async () => (await import("./team/command.ts")).addTeam,
  },
  {
    group: "The broker",
    names: ["up", "down", "status"],
    load: async () => (await import("./commands/broker.ts")).addBroker,
  },
  {
    group: "The broker",
    names: ["stop", "resume"],
    load: async () => (await import("./commands/switch.ts")).addSwitch,
  },
];

const AFTER_HELP = `
New here? Run bx demo, then bx init in a project's folder.
Exit codes: 0 done, 1 failed, 2 usage, 3 denied, 4 pending.`;

/** With the one command that is named, or else with all. */
export async function makeProgram(name: string = ""): Promise<Command> {
  const program = new Command("bx")
    .description("Boxmaker stands between an AI agent and everything it can touch.")
    .version(PRODUCT_VERSION)
    .enablePositionalOptions()
    .helpCommand(false)
    .configureHelp({
      styleTitle: (title) => paint("bold", title),
      subcommandTerm: (command) => command.name(),
    })
    .addHelpText("after", AFTER_HELP);
  const named = MODULES.filter(({ names }) => names.includes(name));
  for (const { group, load } of named.length > 0 ? named : MODULES) {
    (await load())(program.commandsGroup(`${group}:`));
  }
  throwUsageErrors(program.commandsGroup("Help:").helpCommand(true), "bx");
  return program;
}

export async function runProgram(argv: string[]): Promise<void> {
  const program = await makeProgram(argv[0]);
  try {
    await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Help or the version has been printed, on request or for want of a command.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  }
}

/** Makes commander's complaints errors like any other, so that they are escaped and obey --json. */
function throwUsageErrors(command: Command, path: string): void {
  command.configureOutput({ outputError: () => {} }).exitOverride((error) => {
    if (error.exitCode === 0 || error.code === "commander.help") throw error;
    const cause = error.message.replace(/^error: |\.$/g, "").replace(/\n\(Did/, " (did");
    throw usageError(`${cause}; see ${path} --help`);
  });
  for (const child of command.commands) throwUsageErrors(child, `${path} ${child.name()}`);
}
