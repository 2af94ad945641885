import { type Gate, printableLine, type ReviewReply } from "@boxmaker/bxcore";
import { type Command, Option } from "commander";
import { EXIT, usageError } from "../exit.ts";
import { connectAdmin } from "../services/broker.ts";
import { openGates, reviewOf } from "../services/review.ts";
import { paint } from "../terminal/colour.ts";
import { table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatRequest, summariseCall } from "../terminal/request.ts";
import { formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

const GATES: readonly Gate[] = ["own", "taint"];

export function addRequests(program: Command): void {
  dataCommand(program, "requests", "list the calls that wait for you, or show one")
    .argument("[id]", "a request to show in full", requestId)
    .action((id: string | undefined, options: OutputOptions) => (id ? show(id, options) : list(options)));
  dataCommand(program, "approve", "let a waiting call go on, once")
    .argument("<id>", "the request, from bx requests", requestId)
    .addOption(new Option("--gate <gate>", "pass this gate only").choices(GATES))
    .action(approve);
  dataCommand(program, "deny", "refuse a waiting call")
    .argument("<id>", "the request, from bx requests", requestId)
    .requiredOption("--reason <text>", "what the agent is told")
    .action(deny);
}

function requestId(text: string): string {
  if (!/\w/.test(text)) throw usageError(`"${text}" is not a request's id; bx requests lists them`);
  return text;
}

const howToAnswer = (id: string): string => `bx approve ${id}, or bx deny ${id} --reason TEXT`;

async function list(options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).requests(), (views) => {
    if (views.length === 0) return "No call is waiting for you.";
    const rows = views.map((view) => [
      printableLine(view.id),
      formatRelative(view.opened),
      printableLine(view.session),
      openGates(view).join("+"),
      printableLine(view.tool),
      summariseCall(view),
    ]);
    const hint = paint("dim", `Read one in full with bx requests ID. Then ${howToAnswer("ID")}.`);
    return `${table(["id", "opened", "session", "gates", "tool", "what"], rows)}\n\n${hint}`;
  });
}

async function show(id: string, options: OutputOptions): Promise<void> {
  const view = await (await connectAdmin()).request(id);
  report(
    options,
    view,
    () => `${formatRequest(view)}\n\n${paint("dim", howToAnswer(printableLine(view.id)))}`,
  );
}

async function approve(id: string, options: OutputOptions & { gate?: Gate }): Promise<void> {
  const admin = await connectAdmin();
  const view = await admin.request(id);
  const open = openGates(view);
  if (options.gate && !open.includes(options.gate)) {
    throw usageError(`request ${id} does not wait at the ${options.gate} gate; use --gate ${open[0]}`);
  }
  const gates = options.gate ? [options.gate] : open;
  const reply = await admin.review({ ...reviewOf(view), gates, verdict: "approved" });
  if (reply.status === "denied") process.exitCode = EXIT.denied;
  report(options, { ...reply, reviewed: view }, () => `${formatRequest(view)}\n\n${formatApproval(reply)}`);
}

async function deny(id: string, options: OutputOptions & { reason: string }): Promise<void> {
  const admin = await connectAdmin();
  const view = await admin.request(id);
  const { reason } = options;
  const reply = await admin.review({ ...reviewOf(view), verdict: "denied", reason });
  const call = `${printableLine(view.tool)} ${summariseCall(view)}`;
  report(
    options,
    { ...reply, reviewed: view },
    () => `${paint("red", "Denied")} ${call}\nThe agent is told your reason.`,
  );
}

function formatApproval({ status, reason, call, request }: ReviewReply): string {
  const approved = paint("green", "Approved.");
  const why = `bx why ${printableLine(call)}`;
  switch (status) {
    case "started":
      return `${approved} The broker runs it now; ${why} shows how it ends.`;
    case "granted":
      return `${approved} Its caller may now run it, once.`;
    case "waiting":
      return `${approved} It still waits at another gate; see bx requests ${printableLine(request)}`;
    case "denied":
      return `It was decided again and ${paint("red", "denied")} (${reason}); see ${why}`;
  }
}
