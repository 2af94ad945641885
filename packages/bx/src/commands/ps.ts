import { printableLine, type SandboxView } from "@boxmaker/bxcore";
import type { Command } from "commander";
import { usageError } from "../exit.ts";
import { connectAdmin } from "../services/broker.ts";
import { shorten, table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatState } from "../terminal/state.ts";
import { formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

const MAX_COMMAND_CHARACTERS = 60;
const HEADINGS = [
  "name",
  "kind",
  "session",
  "state",
  "started",
  "allowed",
  "denied",
  "ports",
  "folder",
  "command",
];

export function addPs(program: Command): void {
  dataCommand(program, "ps", "list the sandboxes that are running, or end one")
    .option("--end <name>", "end this sandbox and kill all that runs in it")
    .action(({ end: name, ...options }: OutputOptions & { end?: string }) =>
      name === undefined ? list(options) : end(name, options),
    );
}

async function list(options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).sandboxes(), (views) =>
    views.length > 0
      ? table(HEADINGS, views.map(rowOf))
      : "No sandbox is running. Start one with bx run -- COMMAND.",
  );
}

function rowOf(view: SandboxView): string[] {
  return [
    printableLine(view.name),
    view.kind,
    printableLine(view.session),
    formatState(view.state),
    formatRelative(view.started),
    `${view.connections.allowed}`,
    `${view.connections.denied}`,
    view.publish.join(",") || "-",
    printableLine(view.folder),
    shorten(printableLine(view.command), MAX_COMMAND_CHARACTERS),
  ];
}

async function end(name: string, options: OutputOptions): Promise<void> {
  if (!/\w/.test(name)) throw usageError(`"${name}" is not a sandbox's name; bx ps lists them`);
  const view = await (await connectAdmin()).endSandbox(name);
  report(options, view, () => `Ended sandbox ${printableLine(view.name)}.`);
}
