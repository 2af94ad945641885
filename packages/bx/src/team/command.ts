// Help loads this file too, so each action loads its own code.
import type { Command } from "commander";
import { dataCommand } from "../commands/data-command.ts";
import { usageError } from "../exit.ts";
import { parseSpan } from "../terminal/time.ts";

const EVERY = [
  "--every <span>",
  "the wait between passes when nothing wakes it (default: 5s)",
  every,
] as const;

function every(text: string): number {
  const ms = parseSpan(text);
  if (!ms) throw usageError(`--every "${text}" is not a span of a second or more; write 30s, 10m or 2h`);
  return ms;
}

export function addTeam(program: Command): void {
  dataCommand(program, "login", "enrol this machine with a team's console")
    .argument("<url>", "the console's address")
    .option("--name <name>", "what the team calls this machine (default: its host name)")
    .action(async (url, options) => (await import("./login.ts")).login(url, options));
  dataCommand(program, "logout", "leave the team, and drop its policy").action(async (options) =>
    (await import("./logout.ts")).logout(options),
  );

  const forward = dataCommand(
    program,
    "forward",
    "send decisions to the team, and fetch reviews and revisions",
  )
    .option("--once", "catch up and exit")
    .option(...EVERY)
    .action(async (options) => (await import("./forward.ts")).runForward(options));
  dataCommand(forward, "install", "write a systemd user unit, or a launchd item, that keeps it running")
    .option(...EVERY)
    .action(async (_, command: Command) => (await import("./install.ts")).install(command.optsWithGlobals()));
  dataCommand(forward, "uninstall", "remove that unit or item").action(async (_, command: Command) =>
    (await import("./install.ts")).uninstall(command.optsWithGlobals()),
  );

  const team = program.command("team").description("host a team's console");
  dataCommand(team, "setup", "write the console's keys and the NATS server's config")
    .argument("<folder>", "where they go; no key is ever overwritten")
    .option("--host <address>", "where NATS listens (default: 127.0.0.1)")
    .option("--port <number>", "its port (default: 4222)", Number)
    .option("--tls-cert <file>", "its certificate, as PEM")
    .option("--tls-key <file>", "the certificate's key")
    .option("--tls-ca <file>", "the authority by which a cluster's nodes check one another")
    .option("--cluster <nodes>", "HOST:PORT of each node's route, with commas between")
    .action(async (folder, options) => (await import("./host.ts")).setUp(folder, options));
  team
    .command("serve")
    .description("run the console, with its settings from the environment")
    .action(async () => (await import("./host.ts")).serve());
  team
    .command("restored")
    .description("shut everyone out of a restored database, until bx team resume")
    .action(async () => (await import("./host.ts")).serve("restored"));
  team
    .command("admin-link")
    .description("print a link that makes someone an admin, with a new password")
    .argument("<email>", "their address")
    .action(async (email) => (await import("./host.ts")).serve("admin-link", email));
  team
    .command("resume")
    .description("let people and machines in again after a restore")
    .action(async () => (await import("./host.ts")).serve("resume"));
  team
    .command("sign-out")
    .description("end every session and invitation at the console")
    .action(async () => (await import("./host.ts")).serve("sign-out"));
}
