// What the model is told when it gets no result.
import { type CallReply, errnoOf, howToApprove, isAbove, messageOf } from "@boxmaker/bxcore";
import type { Link, Terms } from "./link.ts";

/** Why the client may not have this reply's result, or nothing if it may. */
export function refusalOf(tool: string, reply: CallReply, link: Link, terms: Terms): string | undefined {
  const { outcome, reason, detail, call, state } = reply;
  const startOver = `For a new conversation, the person can ${link.howToStartOver}.`;
  const explain = `The person can see why, and what would allow it, with \`bx why ${call}\`.`;
  const ceiling = `This client may be handed nothing above ${terms.maxTaint} unless the person starts bx mcp with a higher --max-taint.`;
  const overCeiling = isAbove(state.taint, terms.maxTaint);

  if (outcome === "pending") {
    return lines(
      `Boxmaker is holding ${tool} until a person approves it. It has not run.`,
      `Tell the person that it needs this from them, and do not do it yourself: ${howToApprove(reply)}`,
      "Then make the same call with the same arguments to get its result. It runs once.",
    );
  }
  if (outcome === "denied") {
    const byClass = reason === "taint_too_high";
    const byLabel = reason === "untrusted_session" || (byClass && (overCeiling || detail === undefined));
    const why = detail ?? (byClass ? `this session has read ${state.taint} data` : undefined);
    return lines(
      `Boxmaker refused ${tool} (${reason})${why ? `: ${why}` : ""}.`,
      // Only the ceiling gives this reason a detail.
      byClass && detail !== undefined && ceiling,
      !reply.unrecorded && explain,
      byLabel && startOver,
    );
  }
  if (overCeiling) {
    return lines(
      `${tool} ran, but Boxmaker is withholding its result (taint_too_high): this session now holds ${state.taint} data.`,
      ceiling,
      startOver,
    );
  }
  return reply.result ? undefined : `${tool} has no result (${reason}): ${detail}.`;
}

/** For a call that got no reply at all. */
export function failureOf(tool: string, error: unknown): string {
  const code = errnoOf(error) ?? "internal_error";
  return lines(
    `Boxmaker could not complete ${tool} (${code}): ${messageOf(error)}`,
    (code === "service_unavailable" || code === "timed_out") &&
      "Ask the person to run `bx doctor`. The same call is safe to make again: it will not run twice.",
  );
}

function lines(...given: (string | false)[]): string {
  return given.filter((line) => line !== false).join("\n");
}
