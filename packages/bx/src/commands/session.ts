import { printableLine, type SessionView } from "@boxmaker/bxcore";
import type { Command } from "commander";
import { usageError } from "../exit.ts";
import { formatRises } from "../history/rises.ts";
import { connectAdmin } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { fields, table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatState } from "../terminal/state.ts";
import { formatMoment, formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

export function addSession(program: Command): void {
  const session = program.command("session").description("list sessions, or show what raised one");
  dataCommand(session, "list", "list sessions, the most recently active first").action(list);
  dataCommand(session, "show", "show a session's state and the reads that raised it")
    .argument("<name>", "the session, from bx session list")
    .action(show);
}

async function list(options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).sessions(), (views) => {
    if (views.length === 0)
      return "No sessions yet. One begins with its first call, from bx chat or bx call.";
    const rows = views.map((view) => [
      printableLine(view.session),
      formatState(view),
      `${view.decisions}`,
      formatRelative(view.last_active),
    ]);
    return table(["session", "state", "decisions", "last active"], rows);
  });
}

async function show(name: string, options: OutputOptions): Promise<void> {
  if (!/^\w/.test(name)) throw usageError(`"${name}" is not a session's name; bx session list shows them`);
  report(options, await (await connectAdmin()).session(name), formatSession);
}

function formatSession(view: SessionView): string {
  const facts = fields([
    ["state", formatState(view)],
    ["decisions", `${view.decisions}`],
    ["last active", formatMoment(view.last_active)],
  ]);
  return `${paint("bold", `Session ${printableLine(view.session)}`)}\n${facts}\n\n${formatRises(view.raised_by)}`;
}
