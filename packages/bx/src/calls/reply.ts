import { type CallReply, howToApprove, printableLine } from "@boxmaker/bxcore";
import { paint } from "../terminal/colour.ts";
import { fields } from "../terminal/layout.ts";
import { quote } from "../terminal/quote.ts";
import { formatOutcome, formatState } from "../terminal/state.ts";
import type { Invocation } from "./options.ts";

export function formatReply(reply: CallReply, { tool, session }: Invocation): string {
  const { outcome, reason, detail, result } = reply;
  const call = printableLine(reply.call);
  const request = outcome === "pending" ? printableLine(reply.request ?? "") : undefined;
  const failed = outcome === "allowed" && reason !== undefined;
  const verdict = failed ? paint("red", "failed") : formatOutcome(outcome);
  const facts = fields([
    ["detail", detail && detail !== result?.content ? printableLine(detail) : undefined],
    ["call", reply.replayed ? `${call} (its recorded outcome: no new run, no new permission)` : call],
    ["session", `${printableLine(session)} (${formatState(reply.state)})`],
    ["read it", request && `bx requests ${request}`],
    ["allow it", request && howToApprove(reply)],
    ["explain", outcome === "denied" ? `bx why ${call}` : undefined],
  ]);
  const content = result?.content ? [quote(result.content)] : [];
  return [...content, `${verdict} ${printableLine(tool)}${reason ? `: ${reason}` : ""}`, facts].join("\n");
}
