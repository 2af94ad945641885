import { BoxError, type JsonObject, type RequestView, signersOf } from "@boxmaker/bxcore";
import type { World } from "../calls/dispatcher.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { awaitsReview, type LiveRequest } from "../ledger/request-book.ts";
import { shownReasons } from "./reasons.ts";

/** The request of that id, if a person can still review it. */
export function waitingRequest(ledger: Ledger, id: string): LiveRequest {
  const book = ledger.folds.requests;
  const request = book.get(id);
  if (request && awaitsReview(request)) return request;
  const call = book.callOf(id);
  if (call === undefined)
    throw new BoxError("not_found", `there is no request ${id}; bx requests lists them`);
  const successor = book.of(call);
  throw new BoxError(
    "stale_review",
    successor && awaitsReview(successor)
      ? `request ${id} has changed and now waits as ${successor.opened.request}; look at that one`
      : `request ${id} is no longer waiting; bx why ${id} says what came of it`,
  );
}

/** What a person is shown. Without `exact`, large arguments stand by size and hash. */
export function viewRequest({ ledger, machine }: World, live: LiveRequest, exact?: JsonObject): RequestView {
  const { opened, approved, signers, records } = live;
  const {
    request,
    version,
    session,
    call,
    tool,
    runner,
    spelled,
    target,
    hop,
    gates,
    grants,
    time,
    expires,
  } = opened;
  return {
    id: request,
    version,
    session,
    call,
    tool,
    runner,
    arguments: exact ?? opened.arguments,
    abridged: exact === undefined && opened.held === true,
    spelled,
    target,
    hop,
    origin: opened.origin,
    opens: opened.opens,
    gates,
    approved,
    reasons: shownReasons(records, call, gates),
    quorums: (opened.quorums ?? []).map((quorum) => ({ ...quorum, signed: signersOf(quorum, signers) })),
    separate: opened.separate ?? false,
    destinations: opened.destinations ?? [],
    grants,
    state: ledger.folds.state(session),
    machine,
    opened: time,
    expires,
  };
}
