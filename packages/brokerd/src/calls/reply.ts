import {
  BoxError,
  type CallReply,
  type JsonObject,
  messageOf,
  STRICTEST,
  type State,
  stateOf,
} from "@boxmaker/bxcore";
import type { Ledger } from "../ledger/ledger.ts";
import { textOf } from "../mcp/result-text.ts";
import type { Intent } from "./intent.ts";
import type { Standing } from "./runs.ts";

const UNKNOWN = "the call began, but what came of it was not recorded; check before doing it again";
const GONE = "the call ran, but its result is no longer kept; send it under a new id to run it again";

/** What the caller of `call` is told. The standing may be that of the call which it joined. */
export function replyOf(call: string, { decision, result, content }: Standing, state: State): CallReply {
  const { outcome, reason, detail, request } = decision;
  if (outcome === "pending") return { outcome, call, request, state };
  if (outcome === "denied") return { outcome, call, reason, detail, state };
  if (decision.runner === "caller") return { outcome, call, state };
  if (!result || result.reason === "outcome_unknown") {
    return { outcome, call, reason: "outcome_unknown", detail: UNKNOWN, state };
  }
  if (content === undefined)
    return { outcome, call, reason: result.reason ?? "result_gone", detail: GONE, state };
  const mcp = result.mcp && (JSON.parse(content) as JsonObject);
  const text = mcp ? textOf(decision.tool, mcp) : content;
  return {
    outcome,
    call,
    reason: result.reason,
    detail: result.reason && (decision.tool === "shell" ? undefined : firstLine(text)),
    result: mcp ? { content: text, mcp } : { content },
    state,
  };
}

export const APPROVAL_USED = "an identical call has used this approval; send it under a new id to ask again";

function firstLine(text: string): string {
  return text.slice(0, 1000).split("\n", 1)[0] as string;
}

/** A call that is sent again after the log has failed may have run before, and must not look denied. */
export function replyIfBegun(ledger: Ledger, { call, session, digest }: Intent): CallReply | undefined {
  try {
    const decision = ledger.lastDecision(call);
    if (decision?.digest !== digest || decision.seq > ledger.head.seq) return undefined;
    const begun = decision.outcome === "allowed" && decision.runner === "broker";
    return begun ? replyOf(call, { decision }, ledger.folds.state(session)) : undefined;
  } catch {
    // Nothing can be looked up, and the denial says so.
    return undefined;
  }
}

/** Law 1, when the denial cannot even be recorded. The session's state is not known, so it is the strictest. */
export function unrecordedDenial(call: string, error: unknown): CallReply {
  const reason = error instanceof BoxError ? error.code : "internal_error";
  return {
    outcome: "denied",
    call,
    reason,
    detail: messageOf(error),
    unrecorded: true,
    state: stateOf(STRICTEST),
  };
}
