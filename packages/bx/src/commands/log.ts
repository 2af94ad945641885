import { once } from "node:events";
import { fstatSync } from "node:fs";
import {
  canonicalTool,
  EVENT_TYPES,
  errnoOf,
  type LogQuery,
  MAX_LAST_EVENTS,
  Outcome,
  printableText,
} from "@boxmaker/bxcore";
import { type AdminClient, type Home, locateHome } from "@boxmaker/servicekit";
import { type Command, Option } from "commander";
import { formatEvent } from "../history/events.ts";
import { parseSince } from "../history/since.ts";
import { awaitBroker, brokerStatus, connectAdmin } from "../services/broker.ts";
import { note, type OutputOptions } from "../terminal/output.ts";
import { showProgress, wipeProgress } from "../terminal/progress.ts";
import { dataCommand } from "./data-command.ts";
import { wholeNumber } from "./whole-number.ts";

/** How many events are shown in words when no range is given. */
const DEFAULT_EVENTS = 50;

export function addLog(program: Command): void {
  dataCommand(program, "log", "show the audit log, oldest first")
    .option("-s, --session <name>", "only this session")
    .option("--call <id>", "only this call")
    .option("--tool <name>", "only this tool", canonicalTool)
    .addOption(new Option("--type <type>", "only events of this type").choices(EVENT_TYPES))
    .addOption(new Option("--outcome <outcome>", "only decisions that ended so").choices(Outcome.options))
    .option("--since <when>", "only since a time, or for a span such as 10m, 2h or 7d", parseSince)
    .option("--after <seq>", "only after this event; 0 shows all", wholeNumber("after"))
    .option(
      "-n, --last <count>",
      `only the newest (default: ${DEFAULT_EVENTS}; all with --json)`,
      wholeNumber("last", MAX_LAST_EVENTS),
    )
    .option("-f, --follow", "go on showing events as they are recorded")
    .action(showLog);
}

async function showLog({ json, ...given }: OutputOptions & LogQuery): Promise<void> {
  const capped = !json && (given.last ?? given.since ?? given.after) === undefined;
  const query = capped ? { ...given, last: DEFAULT_EVENTS } : given;
  const format = json ? printableText : (line: string) => formatEvent(JSON.parse(line));
  const home = locateHome();
  const admin = await connectAdmin(home);
  let shown = 0;
  using progress = query.follow ? undefined : showProgress("Reading the log");
  for await (const lines of query.follow ? follow(admin, home, query) : admin.log(query)) {
    shown += lines.length;
    if (process.stdout.isTTY) wipeProgress();
    // What reads a pipe, such as a pager, may be using the terminal.
    else if (!fstatSync(process.stdout.fd).isFile()) progress?.[Symbol.dispose]();
    if (!process.stdout.write(`${lines.map(format).join("\n")}\n`)) await once(process.stdout, "drain");
  }
  if (!json && shown === 0) note("No event matches.");
  if (capped && shown === DEFAULT_EVENTS) note(`These are the newest ${shown}. For more, use -n or --since.`);
}

/** Outlives restarts of the broker, and shows each event once. */
async function* follow(admin: AdminClient, home: Home, first: LogQuery): AsyncGenerator<string[]> {
  let after = Math.max((await admin.status()).head.seq, first.after ?? 0);
  for (let query = first; ; query = { ...first, last: undefined, after }) {
    try {
      for await (const lines of admin.log(query)) {
        after = JSON.parse(lines.at(-1) ?? "").seq;
        yield lines;
      }
    } catch (error) {
      if (errnoOf(error) !== "service_unavailable") throw error;
    }
    await awaitBroker(home);
    // A repair starts a new log, which counts from 1 again.
    const broker = await brokerStatus(home);
    if (broker && broker.head.seq < after) after = 0;
  }
}
