import { printableLine, type RequestView } from "@boxmaker/bxcore";
import type { Command } from "commander";
import { connectAdmin } from "../services/broker.ts";
import { isForConsoleAlone, openGates, reviewOf } from "../services/review.ts";
import { DEFAULT_TERM, formatOpening } from "../terminal/access.ts";
import { paint } from "../terminal/colour.ts";
import { formatReasons, formatRemembered, howToMeetQuorums, quorumField } from "../terminal/gates.ts";
import { fields, table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatRequest, summariseCall } from "../terminal/request.ts";
import { formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";
import { requestId } from "./review-options.ts";

export function addRequests(program: Command): void {
  dataCommand(program, "requests", "list the calls that wait for you, or show one")
    .argument("[id]", "a request to show in full", requestId)
    .action((id: string | undefined, options: OutputOptions) => (id ? show(id, options) : list(options)));
  dataCommand(program, "deny", "refuse a waiting call")
    .argument("<id>", "the request, from bx requests", requestId)
    .requiredOption("--reason <text>", "what the agent is told")
    .action(deny);
}

const howToAnswer = (id: string): string => `bx approve ${id}, or bx deny ${id} --reason TEXT`;

async function list(options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).requests(), (views) => {
    if (views.length === 0) return "No call is waiting for you.";
    const rows = views.map((view) => [
      printableLine(view.id),
      formatRelative(view.opened),
      formatRelative(view.expires),
      printableLine(view.session),
      openGates(view).join("+"),
      printableLine(view.tool),
      summariseCall(view),
    ]);
    const next = views.every(isForConsoleAlone)
      ? "Only the team's console can say yes; bx deny ID --reason TEXT says no"
      : `Then ${howToAnswer("ID")}`;
    const hint = paint("dim", `Read one in full with bx requests ID. ${next}.`);
    const [heading, ...lines] = table(
      ["id", "opened", "deadline", "session", "gates", "tool", "what"],
      rows,
    ).split("\n");
    const entries = views.flatMap((view, at) => [
      lines[at],
      fields([
        ["yes opens", view.opens && formatOpening(view.opens, DEFAULT_TERM, view.session)],
        ["because", formatReasons(view.reasons)],
        quorumField(view),
      ]),
    ]);
    return `${[heading, ...entries].filter(Boolean).join("\n")}\n\n${hint}`;
  });
}

async function show(id: string, options: OutputOptions): Promise<void> {
  const view = await (await connectAdmin()).request(id);
  report(options, view, () => `${formatRequest(view)}\n\n${paint("dim", formatChoices(view))}`);
}

function formatChoices(view: RequestView): string {
  if (isForConsoleAlone(view))
    return [
      ...howToMeetQuorums(view),
      `To refuse it here: bx deny ${printableLine(view.id)} --reason TEXT`,
    ].join("\n");
  return [
    howToAnswer(printableLine(view.id)),
    ...(view.opens
      ? ["With --for once or --for always, the host is open for one command or run, or until revoked."]
      : []),
    ...howToMeetQuorums(view),
    ...(view.destinations.length > 0 ? [`With --remember, ${formatRemembered(view)}`] : []),
  ].join("\n");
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
