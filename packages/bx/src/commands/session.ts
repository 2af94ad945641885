import { printableLine, type SessionQuery, type SessionView } from "@boxmaker/bxcore";
import type { Command } from "commander";
import { usageError } from "../exit.ts";
import { formatRises } from "../history/rises.ts";
import { connectAdmin } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { count, fields, table } from "../terminal/layout.ts";
import { note, type OutputOptions, report } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { formatState } from "../terminal/state.ts";
import { formatMoment, formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";
import { wholeNumber } from "./whole-number.ts";

const LISTED_SESSIONS = 50;

export function addSession(program: Command): void {
  const session = program.command("session").description("list sessions, or show what raised one");
  dataCommand(session, "list", "list sessions, the most recently active first")
    .option(
      "--limit <count>",
      `show this many (${LISTED_SESSIONS}, or all with --json)`,
      wholeNumber("limit"),
    )
    .option("--offset <count>", "leave out this many of the most recent", wholeNumber("offset"))
    .action(list);
  dataCommand(session, "show", "show a session's state and the reads that raised it")
    .argument("<name>", "the session, from bx session list")
    .action(show);
}

async function list(options: OutputOptions & SessionQuery): Promise<void> {
  const { json, offset = 0, limit = json ? Infinity : LISTED_SESSIONS } = options;
  const admin = await connectAdmin();
  // One more than is shown tells whether there are others.
  const query = { offset, limit: limit < Number.MAX_SAFE_INTEGER ? limit + 1 : undefined };
  const found = await withProgress("Listing the sessions", () => admin.sessions(query));
  report(options, found.slice(0, limit), (views) => {
    if (found.length === 0 && offset > 0) return `There are no more than ${count(offset, "session")}.`;
    if (found.length === 0)
      return "No sessions yet. One begins with its first call, from bx chat or bx call.";
    const rows = views.map((view) => [
      printableLine(view.session),
      formatState(view),
      `${view.decisions}`,
      formatRelative(view.last_active),
    ]);
    return table(["session", "state", "decisions", "last active"], rows);
  });
  if (!json && found.length > limit)
    note(`There are older sessions. For the next, use --offset ${offset + limit}.`);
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
