import {
  AT_CONSOLE,
  type Gate,
  printableJson,
  printableLine,
  type RequestView,
  type ReviewMessage,
  type ShownReason,
  type Signature,
} from "@boxmaker/bxcore";
import {
  isMet,
  needsKey,
  type QuorumView,
  type Standing,
  whoCanSign,
  withSignatures,
} from "../approvals/standing.ts";
import { consoleGates } from "../services/review.ts";
import { paint } from "./colour.ts";
import { type Field, fields } from "./layout.ts";

const GATE_MEANINGS: Record<Gate, string> = {
  own: "a grant or a cap says to ask",
  taint: "the session has read untrusted content",
};

export function formatGate(gate: Gate, approved = false): string {
  return `${gate}: ${GATE_MEANINGS[gate]}${approved ? ` (${paint("green", "approved")})` : ""}`;
}

/** Such as "the own and taint gates". */
export function nameGates(gates: readonly Gate[]): string {
  return `the ${gates.join(" and ")} gate${gates.length > 1 ? "s" : ""}`;
}

/** One line each. A conflict is reported for both gates, and said once. */
export function formatReasons(reasons: readonly ShownReason[]): string[] {
  const lines = reasons.map(({ gate, kind, text }) =>
    kind === "conflict" ? paint("yellow", printableLine(text)) : `${gate}: ${printableLine(text)}`,
  );
  return [...new Set(lines)];
}

function formatTeamQuorum(quorum: QuorumView): string {
  const { gate, need, of, signed } = quorum;
  const reviewers = signed.map((signer) => signer.slice(AT_CONSOLE.length));
  const by = reviewers.length > 0 ? ` (${reviewers.join(", ")})` : "";
  const able = of.map(({ name }) => name).filter((name) => !reviewers.includes(name));
  const rest = isMet(quorum) ? "" : `; can review: ${of.length > 0 ? able.join(", ") : "any reviewer"}`;
  return printableLine(`${gate}: ${signed.length} of ${need} at the team's console${by}${rest}`);
}

/** One line, or none if every open gate can take a yes here. */
export function formatConsoleGates(view: RequestView): string[] {
  const gates = consoleGates(view);
  if (gates.length === 0) return [];
  return [
    `Only a review at the team's console passes ${nameGates(gates)}. It arrives while bx forward runs.`,
  ];
}

export function quorumField(standing: Standing): Field {
  const lines = standing.quorums.map((quorum) => {
    if (quorum.team) return formatTeamQuorum(quorum);
    const { gate, need, signed } = quorum;
    const by = signed.length > 0 ? ` (${signed.join(", ")})` : "";
    const able = whoCanSign(quorum, standing).map(({ name }) => name);
    const rest = isMet(quorum) ? "" : `; can sign: ${able.join(", ") || "nobody"}`;
    return printableLine(`${gate}: ${signed.length} of ${need} signed${by}${rest}`);
  });
  return ["quorum", standing.separate ? [...lines, "nobody counts on both gates"] : lines];
}

function formatSigner(name: string): string {
  return printableLine(name.startsWith(AT_CONSOLE) ? `${name.slice(AT_CONSOLE.length)} (console)` : name);
}

/** Such as "ana at the own gate". */
export function formatSigners(signatures: readonly Signature[]): string {
  return [...Map.groupBy(signatures, ({ approver }) => approver)]
    .map(([name, own]) => `${formatSigner(name)} at ${nameGates(own.map(({ gate }) => gate))}`)
    .join(", ");
}

/** How the quorums stand after a review, as lines. None if the request has no quorum. */
export function formatSigned(view: RequestView, { signatures = [] }: ReviewMessage): string[] {
  if (view.quorums.length === 0) return [];
  const title = signatures.length > 0 ? `Signed by ${formatSigners(signatures)}.` : "Nothing was signed.";
  return [title, fields([quorumField(withSignatures(view, signatures))])];
}

/** All that a yes with `remember` allows beyond the call itself. */
export function formatRemembered({ session, tool, destinations }: RequestView): string {
  return [
    `for the rest of session ${printableLine(session)}, ${printableLine(tool)} needs no taint gate for:`,
    ...destinations.map(({ argument, value }) => `  ${printableLine(argument)} = ${printableJson(value)}`),
    "The model still chooses its other arguments. Its own gate and its caps stay.",
  ].join("\n");
}

/** How the quorums that are not met can be, as lines. */
export function howToMeetQuorums(view: RequestView): string[] {
  return [...formatConsoleGates(view), ...(needsKey(view) ? [howToSign(view.id)] : [])];
}

function howToSign(request: string): string {
  const id = printableLine(request);
  return [
    `To sign here: bx approve ${id} --as NAME`,
    `Elsewhere: bx requests ${id} --json > r.json, there bx key sign r.json > yes.json,`,
    `  then bx approve ${id} --signed yes.json`,
  ].join("\n");
}
