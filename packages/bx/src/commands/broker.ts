import { type BrokerStatus, printableLine } from "@boxmaker/bxcore";
import { AdminClient, type Home, locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { EXIT } from "../exit.ts";
import { BROKERD, brokerStatus } from "../services/broker.ts";
import { COMPANIONS, stopServices } from "../services/companions.ts";
import { ensureService, statusOf } from "../services/service.ts";
import { deniesEverything, readMembership, teamFields } from "../team/membership.ts";
import { paint } from "../terminal/colour.ts";
import { count, type Field, fields } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatStops } from "../terminal/stops.ts";
import { formatMoment } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

export function addBroker(program: Command): void {
  dataCommand(program, "up", "start the services; other commands do so as needed").action(up);
  dataCommand(program, "down", "stop the services; waiting requests and turns are kept").action(down);
  dataCommand(program, "status", "show whether the broker runs, and what waits").action(status);
}

async function up(options: OutputOptions): Promise<void> {
  await Promise.all([BROKERD, ...COMPANIONS].map((service) => ensureService(service, locateHome())));
  await status(options);
}

async function down(options: OutputOptions): Promise<void> {
  const stopped = await stopServices(locateHome());
  report(options, { stopped }, () => (stopped ? "The broker has stopped." : "The broker was not running."));
}

async function status(options: OutputOptions): Promise<void> {
  const home = locateHome();
  const broker = await brokerStatus(home);
  const team = broker ? broker.team : await readMembership(home);
  if (broker?.fault || deniesEverything(team)) process.exitCode = EXIT.failed;
  const pids = await Promise.all(
    COMPANIONS.map(async (one) => [one.name, (await statusOf(one, home))?.pid ?? null] as const),
  );
  const others = pids.map(([name, pid]): Field => [name, pid ? `process ${pid}` : "not running"]);
  const sandboxes =
    broker && !broker.fault ? (await new AdminClient(home.adminSocket).sandboxes()).length : undefined;
  others.push(["sandboxes", sandboxes ? `${sandboxes}; see bx ps` : undefined]);
  others.push(...teamFields(team));
  const services = { brokerd: broker?.pid ?? null, ...Object.fromEntries(pids) };
  report(
    options,
    { running: broker !== undefined, home: home.root, ...broker, team, sandboxes, services },
    () => (broker ? formatRunning(broker, home, others) : formatStopped(home, teamFields(team))),
  );
}

function formatStopped(home: Home, team: Field[]): string {
  const title = "The broker is not running. A command that needs it will start it, as will bx up.";
  return `${title}\n${fields([["home", printableLine(home.root)], ...team])}`;
}

function formatRunning(broker: BrokerStatus, home: Home, others: Field[]): string {
  const { fault, grants, waiting, head, stops } = broker;
  const identity: Field[] = [
    ["stopped", formatStops(stops)],
    ["home", printableLine(home.root)],
    ["process", `${broker.pid}, version ${printableLine(broker.version)}`],
    ["started", formatMoment(broker.started)],
    ...others,
  ];
  if (fault) {
    const facts = fields([["fault", printableLine(`${fault.code}: ${fault.message}`)], ...identity]);
    return `The broker is running, but ${paint("red", "denies every call")}.\n${facts}`;
  }
  const halted = deniesEverything(broker.team) || stops.some(({ session }) => session === undefined);
  const but = halted ? `, but ${paint("red", "denies every call")}` : "";
  return `The broker is ${paint("green", "running")}${but}.\n${fields([
    ...identity,
    ["grants", grants > 0 ? `${grants}` : "none; run bx init in a project's folder"],
    ["sessions", `${broker.sessions}`],
    ["waiting", waiting > 0 ? `${paint("yellow", count(waiting, "request"))}; see bx requests` : "nothing"],
    ["log head", `${head.seq}:${head.sha256}`],
  ])}`;
}
