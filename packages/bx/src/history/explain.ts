import { type CallView, type DecisionEvent, printableJson, printableLine } from "@boxmaker/bxcore";
import { formatOrigin } from "../terminal/access.ts";
import { paint } from "../terminal/colour.ts";
import { formatGate, formatReasons, formatSigners } from "../terminal/gates.ts";
import { columns, fields } from "../terminal/layout.ts";
import { formatArguments, formatRunner, spelledField } from "../terminal/request.ts";
import { formatOutcome, formatState } from "../terminal/state.ts";
import { formatTime } from "../terminal/time.ts";
import { describeEvent } from "./events.ts";
import { explainMarks } from "./marks.ts";
import { remedyFor } from "./remedies.ts";
import { formatRises } from "./rises.ts";

const section = (title: string, body: string): string => `${paint("bold", title)}\n${body}`;
const sentences = (lines: readonly string[]): string => lines.map((line) => `  ${line}`).join("\n");

/** A call's last decision in plain words, with everything that bore on it. */
export function explainCall(view: CallView): string {
  const decision = view.events.findLast((event) => event.type === "decision");
  const timeline = section("What happened", formatTimeline(view));
  if (!decision) return timeline;
  const reasons = formatReasons(view.reasons);
  const steps = nextSteps(decision, view);
  return [
    formatDecision(decision),
    section("Why", sentences([...grounds(decision, view), ...explainMarks(decision)])),
    ...(reasons.length > 0 ? [section("Reasons shown to approvers", sentences(reasons))] : []),
    section("Grants that matched", formatGrants(view)),
    formatRises(view.raised_by),
    timeline,
    ...(steps.length > 0 ? [section("What to do", sentences(steps))] : []),
  ].join("\n\n");
}

function formatDecision(decision: DecisionEvent): string {
  const { call, tool, outcome, reason, detail, target, session, origin } = decision;
  const title = paint("bold", `Call ${printableLine(call)}: ${printableLine(tool)}`);
  const facts = fields([
    ["outcome", `${formatOutcome(outcome)}${reason ? ` (${reason})` : ""}`],
    ["detail", detail && printableLine(detail)],
    ["session", `${printableLine(session)} (then ${formatState(decision)})`],
    ["target", target && printableJson(target)],
    origin ? ["from", formatOrigin(origin)] : ["run by", formatRunner(decision.runner)],
    ["policy", decision.revision ? `the team's revision ${decision.revision}, and local grants` : undefined],
    spelledField(decision.spelled),
  ]);
  return [title, facts, formatArguments(decision.arguments)].join("\n");
}

function grounds(
  { tool, outcome, reason, grant, gates = [], request, revision }: DecisionEvent,
  { events }: CallView,
): string[] {
  const listed = gates.map((gate) => `  ${formatGate(gate)}`);
  if (outcome === "pending") return ["It needs a person's yes at each of these gates:", ...listed];
  if (outcome === "denied")
    return [remedyFor(tool, reason, revision)?.[0] ?? `The broker refused it: ${reason}.`];
  const covered =
    tool === "request_access"
      ? "Asking for a host needs no grant."
      : `The grant ${printableLine(grant ?? "")} covers it and serves the session's class.`;
  const approvals = events
    .filter((event) => event.type === "approval")
    .filter((one) => one.request === request);
  if (request === undefined) return [covered];
  const id = printableLine(request);
  if (approvals.length === 0) return [covered, `It used the approval of request ${id}; see bx why ${id}`];
  const signatures = approvals.flatMap(({ review, signatures = [] }) => (review ? [] : signatures));
  const reviewers = approvals.filter(({ review }) => review).map(({ by }) => printableLine(by));
  return [
    covered,
    `A person approved it, as request ${id}.`,
    ...(reviewers.length > 0 ? [`It was reviewed at the team's console by ${reviewers.join(", ")}.`] : []),
    ...(signatures.length > 0 ? [`It was signed by ${formatSigners(signatures)}.`] : []),
  ];
}

function nextSteps(
  { tool, outcome, reason, request, revision }: DecisionEvent,
  { events }: CallView,
): string[] {
  if (outcome === "denied") return remedyFor(tool, reason, revision)?.slice(1) ?? [];
  const closed = events.some(
    (event) => event.type === "request" && event.request === request && event.status !== "open",
  );
  const failure = events.findLast((event) => event.type === "result")?.reason;
  if (failure === "sandbox_unavailable") return [...(remedyFor(tool, failure) ?? [])];
  if (outcome === "allowed" || closed || !request) return [];
  return [`Read it with bx requests ${printableLine(request)}, then approve or deny it.`];
}

function formatGrants({ grants }: CallView): string {
  if (grants.length === 0) return "  None.";
  const rows = grants.map(({ name, deciding, file }) => [
    printableLine(name),
    deciding ? "decided" : "also matched",
    paint("dim", file === undefined ? "no longer loaded" : printableLine(file)),
  ]);
  return columns(rows, "  ");
}

function formatTimeline({ events }: CallView): string {
  const rows = events.map((event) => [paint("dim", formatTime(event.time)), ...describeEvent(event)]);
  return columns(rows, "  ");
}
