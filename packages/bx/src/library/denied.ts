import { howToApprove } from "@boxmaker/bxcore";
import { BoxError, type ErrorCode } from "@boxmaker/bxcore/errors";
import type { State } from "@boxmaker/bxcore/label";
import type { Reply } from "./types.ts";

/** A guarded function was not run. The message is written for a model. */
export class Denied extends BoxError {
  override readonly name: string = "Denied";
  readonly call: string;
  /** With `request_pending`: what a person has yet to answer. */
  readonly request: string | undefined;
  readonly state: State;

  constructor(tool: string, reply: Reply) {
    super(...whyNotRun(tool, reply));
    this.call = reply.call;
    this.request = reply.request;
    this.state = reply.state;
  }
}

function whyNotRun(tool: string, reply: Reply): [ErrorCode, string] {
  const { outcome, reason = "internal_error", detail, unrecorded } = reply;
  if (outcome === "pending") {
    const next = `Tell them that it needs: ${howToApprove(reply)}. Then make the same call again.`;
    return ["request_pending", `${tool} has not run: it waits for a person. ${next}`];
  }
  if (outcome === "allowed") {
    const next = "Check what came of it before you make a new call.";
    return ["outcome_unknown", `${tool} was not run again: this call was permitted once already. ${next}`];
  }
  // The detail of a fault is for an operator, and names their files.
  const why = detail && !unrecorded ? `: ${detail.replace(/\.$/, "")}` : "";
  return [
    reason,
    `${tool} was denied (${reason})${why}. Do not work around it: say what you needed and why.`,
  ];
}
