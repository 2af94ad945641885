// The files that carry a request to an approver on another machine, and their review back.
import {
  BoxError,
  describeIssues,
  MAX_MESSAGE_BYTES,
  messageOf,
  RequestView,
  ReviewMessage,
} from "@boxmaker/bxcore";
import { readAtMost } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { openGates, reviewOf } from "../services/review.ts";

/** A request holds its arguments whole, and indented. */
const MAX_CARRIED_BYTES = 4 * MAX_MESSAGE_BYTES;

async function readJson(file: string, fix: string): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await readAtMost(file, MAX_CARRIED_BYTES)));
  } catch (error) {
    throw usageError(`cannot read ${file} as JSON (${messageOf(error)}); ${fix}`);
  }
}

/** A request that is whole and can still be answered. */
export async function readRequest(file: string): Promise<RequestView> {
  const fix = "write it with bx requests ID --json";
  const { data: view, error } = RequestView.safeParse(await readJson(file, fix));
  if (error) throw usageError(`${file} is not one request (${describeIssues(error)}); ${fix}`);
  if (view.abridged) throw usageError(`${file} is abridged, so you cannot see what you would sign; ${fix}`);
  if (!(Date.parse(view.expires) > Date.now()))
    throw new BoxError("request_expired", `request ${view.id} is past its deadline (${view.expires})`);
  return view;
}

/** Takes from the file only what its signer can have meant: a yes to one version, at some gates. */
export async function readReview(file: string, view: RequestView): Promise<ReviewMessage> {
  const fix = "give what bx key sign printed";
  const { data: review, error } = ReviewMessage.safeParse(await readJson(file, fix));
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
