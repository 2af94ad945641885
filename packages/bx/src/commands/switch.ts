import { errnoOf, likelyMeant, printableLine, type SwitchMessage, type SwitchReply } from "@boxmaker/bxcore";
import { AdminClient, locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { usageError } from "../exit.ts";
import { connectAdmin, ensureBroker } from "../services/broker.ts";
import { personName } from "../services/review.ts";
import { paint } from "../terminal/colour.ts";
import { count, fields } from "../terminal/layout.ts";
import { note, type OutputOptions, report } from "../terminal/output.ts";
import { formatScope, formatStops, resumeCommand } from "../terminal/stops.ts";
import { dataCommand } from "./data-command.ts";
import { sessionName } from "./session-option.ts";

/** A mistyped name is held against this many of the most recent. */
const SESSIONS_COMPARED = 1000;

type SwitchOptions = OutputOptions & { readonly session?: string };

export function addSwitch(program: Command): void {
  dataCommand(program, "stop", "deny every call and end those that run, until bx resume")
    .option("-s, --session <name>", "only this session and its children", sessionName)
    .action(stop);
  dataCommand(program, "resume", "lift a stop")
    .option("-s, --session <name>", "the stop of this session, not that of everything", sessionName)
    .action(resume);
}

async function stop({ session, json }: SwitchOptions): Promise<void> {
  const home = locateHome();
  const admin = new AdminClient(home.adminSocket);
  const message: SwitchMessage = { action: "stop", session, by: personName() };
  // Nothing is asked first, not even whether the broker is up: calls run in the meantime.
  const reply = await admin.flip(message).catch(async (error) => {
    if (errnoOf(error) !== "service_unavailable") throw error;
    await (await import("../services/offline-stop.ts")).stopWhileDown(home, message);
    await ensureBroker(home);
    return admin.flip(message);
  });
  report({ json }, reply, () => formatStopped(session, reply));
  if (session === undefined) return;
  const doubt = await doubtAbout(admin, session);
  if (doubt) note(`${paint("yellow", "warning:", process.stderr)} ${printableLine(doubt)}`);
}

function formatStopped(session: string | undefined, { aborted, denied }: SwitchReply): string {
  return [
    `${paint("red", "Stopped")} ${formatScope(session)}.`,
    `Ended ${count(aborted, "running call")} and denied ${count(denied, "waiting call")}.`,
    `Every call is denied until ${resumeCommand(session)}.`,
  ].join("\n");
}

async function resume({ session, json }: SwitchOptions): Promise<void> {
  const admin = await connectAdmin();
  const { stops } = await admin.status();
  const resumed = stops.some((one) => one.session === session);
  if (!resumed && session !== undefined) {
    const stopped = stops.flatMap((one) => one.session ?? []);
    const doubt = await doubtAbout(admin, session, stopped);
    if (doubt) throw usageError(doubt);
  }
  const reply = await admin.flip({ action: "resume", session, by: personName() });
  report({ json }, { ...reply, resumed }, () => {
    const title = resumed
      ? `${paint("green", "Lifted")} the stop on ${formatScope(session)}.`
      : `There was no stop on ${formatScope(session)}.`;
    const remaining = fields([["still stopped", formatStops(reply.stops)]]);
    return `${title}\n${remaining || "No stop remains."}`;
  });
}

async function doubtAbout(
  admin: AdminClient,
  session: string,
  stopped: readonly string[] = [],
): Promise<string | undefined> {
  try {
    await admin.session(session);
    return undefined;
  } catch (error) {
    if (errnoOf(error) !== "not_found") throw error;
  }
  const known = [
    ...stopped,
    ...(await admin.sessions({ limit: SESSIONS_COMPARED })).map((view) => view.session),
  ];
  const meant = known.length > 0 ? likelyMeant(session, known) : undefined;
  const fix = meant ? `did you mean "${meant}"?` : "bx session list shows those that have";
  return `no session "${session}" has made a call; ${fix}`;
}
