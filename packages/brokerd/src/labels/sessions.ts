// Law 5 for sessions: labels that come by no tool, from the host's input, a past life, a parent or a child.
import {
  BoxError,
  type ChildReply,
  CLEAN,
  DELEGATE,
  type DecisionEvent,
  type InputMessage,
  join,
  type Label,
  labelOf,
  type ResultMessage,
  STRICTEST,
  type State,
  stateOf,
} from "@boxmaker/bxcore";
import { sourceOf } from "../calls/decision-record.ts";
import { sha256 } from "../ledger/chain.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { contentLabel } from "../mcp/content-label.ts";

/** What a write echoes is the model's own text. */
const ECHOING = ["write_file", "edit_file"];

export function takeInput(ledger: Ledger, { session, source, label, resumed }: InputMessage): State {
  const cause = { session, call: "#input", tool: "input" };
  if (ledger.folds.sessions.get(session)) ledger.raise(cause, label, source);
  else if (resumed) ledger.raise(cause, STRICTEST, "a past that this log does not hold");
  // Recorded even when it is clean, so that a later resume finds the session.
  else ledger.record({ type: "state", ...cause, ...stateOf(label), source });
  return ledger.folds.state(session);
}

/** Starts the child of an allowed `delegate` call at its parent's label. */
export function startChild(ledger: Ledger, parent: string, call: string): ChildReply {
  const { tool } = permissionOf(ledger, parent, call);
  if (tool !== DELEGATE) throw new BoxError("invalid_request", `call ${call} is not a call of ${DELEGATE}`);
  const session = childOf(parent, call);
  // Its task was written when the call was, so a child that has started takes nothing more from its parent.
  if (!ledger.folds.sessions.get(session)?.raised_by.some((rise) => rise.parent === parent)) {
    const label = join(labelOf(ledger.folds.state(parent)), labelOf(ledger.folds.state(session)));
    ledger.record({
      type: "state",
      session,
      call,
      tool,
      ...stateOf(label),
      source: `session ${parent}`,
      parent,
    });
  }
  return { session, state: ledger.folds.state(session) };
}

/** Records what a caller got from a tool that it ran. A child's answer carries all that the child has read. */
export function takeResult(
  ledger: Ledger,
  { session, call, content = "", label = CLEAN }: ResultMessage,
): State {
  const decision = permissionOf(ledger, session, call);
  const child = decision.tool === DELEGATE ? childOf(session, call) : undefined;
  const earned = child ? labelOf(ledger.folds.state(child)) : reportedLabel([decision.tool], content);
  const result = ledger.recordResult(
    decision,
    content,
    [label, earned].reduce(join, decision.label ?? CLEAN),
  );
  ledger.raise(decision, result.label, child ? `session ${child}` : sourceOf(decision));
  return ledger.folds.state(session);
}

/** The label that a reported result earns by what it holds. */
export function reportedLabel(tools: readonly string[], content: string): Label {
  const echoes = tools.length > 0 && tools.every((tool) => ECHOING.includes(tool));
  return echoes ? CLEAN : contentLabel(content);
}

function childOf(parent: string, call: string): string {
  return `${parent.slice(0, 100)}.${sha256(`${parent} ${call}`).slice(0, 12)}`;
}

function permissionOf(ledger: Ledger, session: string, call: string): DecisionEvent {
  const decision = ledger.lastDecision(call);
  if (decision?.session === session && decision.outcome === "allowed" && decision.runner === "caller")
    return decision;
  throw new BoxError("not_found", `session ${session} has no allowed call ${call} that it runs itself`);
}
