import { once } from "node:events";
import { canonicalTool, EVENT_TYPES, errnoOf, LogQuery, Outcome, printableText } from "@boxmaker/bxcore";
import { type AdminClient, type Home, locateHome } from "@boxmaker/servicekit";
import { type Command, Option } from "commander";
import { usageError } from "../exit.ts";
import { formatEvent } from "../history/events.ts";
import { parseSince } from "../history/since.ts";
import { awaitBroker, brokerStatus, connectAdmin } from "../services/broker.ts";
import { note, type OutputOptions } from "../terminal/output.ts";
import { dataCommand } from "./data-command.ts";

/** How many events are shown in words when no range is given. */
const DEFAULT_EVENTS = 50;
const SILENCE_MS = 1000;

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
      wholeNumber("last"),
    )
    .option("-f, --follow", "go on showing events as they are recorded")
    .action(showLog);
}

function wholeNumber(key: "after" | "last"): (text: string) => number {
  return (text) => {
    const { error } = LogQuery.shape[key].safeParse(text);
    if (/^\d+$/.test(text) && !error) return Number(text);
    const fix = /^\d+$/.test(text) ? "give a smaller one" : "give a whole number, such as 20";
    throw usageError(`--${key} cannot be "${text}"; ${fix}`);
  };
}

async function showLog({ json, ...given }: OutputOptions & LogQuery): Promise<void> {
  const capped = !json && (given.last ?? given.since ?? given.after) === undefined;
  const query = capped ? { ...given, last: DEFAULT_EVENTS } : given;
  const format = json ? printableText : (line: string) => formatEvent(JSON.parse(line));
  const home = locateHome();
  const admin = await connectAdmin(home);
  let shown = 0;
  using _notice = setTimeout(() => {
    if (process.stderr.isTTY && !query.follow)
      note("Still reading the log. --after SEQ leaves out its older part.");
  }, SILENCE_MS);
  for await (const lines of query.follow ? follow(admin, home, query) : admin.log(query)) {
    shown += lines.length;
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
