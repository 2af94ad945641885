// The files that carry a request to an approver on another machine, and their review back.
import { readFileSync } from "node:fs";
import { BoxError, describeIssues, messageOf, RequestView, ReviewMessage } from "@boxmaker/bxcore";
import { usageError } from "../exit.ts";
import { openGates, reviewOf } from "../services/review.ts";

function readJson(file: string, fix: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw usageError(`cannot read ${file} as JSON (${messageOf(error)}); ${fix}`);
  }
}

/** A request that is whole and can still be answered. */
export function readRequest(file: string): RequestView {
  const fix = "write it with bx requests ID --json";
  const { data: view, error } = RequestView.safeParse(readJson(file, fix));
  if (error) throw usageError(`${file} is not one request (${describeIssues(error)}); ${fix}`);
  if (view.abridged) throw usageError(`${file} is abridged, so you cannot see what you would sign; ${fix}`);
  if (!(Date.parse(view.expires) > Date.now()))
    throw new BoxError("request_expired", `request ${view.id} is past its deadline (${view.expires})`);
  return view;
}

/** Takes from the file only what its signer can have meant: a yes to one version, at some gates. */
export function readReview(file: string, view: RequestView): ReviewMessage {
  const fix = "give what bx key sign printed";
  const { data: review, error } = ReviewMessage.safeParse(readJson(file, fix));
  if (error) throw usageError(`${file} is not a review (${describeIssues(error)}); ${fix}`);
  const { request, version, verdict, signatures = [] } = review;
  if (verdict !== "approved" || signatures.length === 0)
    throw usageError(`${file} holds no signed yes; ${fix}`);
  if (request !== view.id)
    throw usageError(`${file} is signed for request ${request}, not ${view.id}; have this one signed`);
  const gates = openGates(view).filter((gate) => review.gates.includes(gate));
  if (gates.length === 0)
    throw usageError(`${file} is for a gate that has passed; see bx requests ${view.id} for what is open`);
  const stillNeeded = signatures.filter(({ gate }) => gates.includes(gate));
  return { ...reviewOf(view), version, verdict, gates, signatures: stillNeeded };
}
