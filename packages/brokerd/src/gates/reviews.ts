import { BoxError, type ReviewMessage, type ReviewReply, withYes } from "@boxmaker/bxcore";
import type { World } from "../calls/dispatcher.ts";
import { isApproved } from "../ledger/request-book.ts";
import { openHost } from "./access.ts";
import type { Gates } from "./gates.ts";
import { viewRequest, waitingRequest } from "./request-view.ts";
import { countYes, type FromConsole } from "./signatures.ts";

const STATUS = { allowed: "started", denied: "denied", pending: "waiting" } as const;

/** Records a person's answer and moves the call on. Anyone who may review may say no. */
export async function review(
  world: World,
  gates: Gates,
  message: ReviewMessage,
  fromConsole?: FromConsole,
): Promise<ReviewReply> {
  const { ledger, policies, requests } = world;
  const policy = await policies.current();
  const request = waitingRequest(ledger, message.request);
  const { request: id, session, call, tool, version, gates: held, destinations, opens } = request.opened;
  const { verdict, by, reason } = message;
  if (message.version !== version) throw new BoxError("stale_review", `request ${id} has another version`);
  if (message.gates.some((gate) => !held.includes(gate))) {
    throw new BoxError("invalid_request", `the gates of request ${id} are: ${held.join(", ")}`);
  }
  if (fromConsole && request.opened.taint === "secret")
    throw new BoxError(
      "review_at_machine",
      `request ${id} is of a secret session, and is decided at its machine`,
    );
  const answer = {
    type: "approval",
    session,
    call,
    tool,
    request: id,
    version,
    verdict,
    by,
    reason,
    review: fromConsole?.id,
  } as const;

  if (verdict === "denied") ledger.record({ ...answer, gates: message.gates });
  else {
    if (policy.fault) throw policy.fault;
    const instead = gates.refresh(request, policy);
    if (instead) {
      const now =
        instead.outcome === "pending"
          ? `now waits as request ${instead.request}; look at that one`
          : `is now denied (${instead.reason})`;
      throw await ledger.whenSynced(
        new BoxError("stale_review", `the call was decided again, and it ${now}`),
      );
    }
    const yes = countYes(
      request,
      viewRequest(world, request, requests.argumentsOf(request.opened)),
      message,
      fromConsole,
    );
    if (message.remember && !(destinations && yes.gates.includes("taint"))) {
      throw new BoxError(
        "invalid_request",
        `this yes to request ${id} can vouch for no destination; give it without remember`,
      );
    }
    if (message.term && !opens)
      throw new BoxError("invalid_request", `request ${id} is for one call and opens no host; give no term`);
    const term = opens === undefined ? undefined : (message.term ?? "session");
    const signatures = yes.signatures.length > 0 ? yes.signatures : undefined;
    const passed = isApproved({ ...request, ...withYes(request.opened, request, yes) }) || undefined;
    ledger.record({
      ...answer,
      gates: yes.gates,
      signatures,
      remember: message.remember || undefined,
      term,
      passed,
    });
    if (passed) openHost(ledger, request, by);
  }

  const decision = gates.advance(request, policy, undefined);
  const unrun = isApproved(request) ? "granted" : "waiting";
  const status = decision ? STATUS[decision.outcome] : unrun;
  return ledger.whenSynced({ request: id, call, status, reason: decision?.reason });
}
