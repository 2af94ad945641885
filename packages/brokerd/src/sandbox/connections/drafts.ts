// What a denied connection leads to: one request for its host, and words that say how to go on.
import { howToApprove, type Origin, reviewPlaceOf } from "@boxmaker/bxcore";
import type { Core } from "../../broker.ts";
import { intentOf } from "../../calls/intent.ts";
import { judge } from "../../calls/judge.ts";
import { requestsForHost } from "../../gates/access.ts";
import { awaitsReview } from "../../ledger/request-book.ts";
import type { LoadedPolicy } from "../../policy/load.ts";

/** For one session. A scan of many hosts must not bury the requests that matter. */
const MAX_DRAFTS = 20;

interface Denied {
  readonly session: string;
  readonly origin: Origin;
  /** With its port. */
  readonly host: string;
}

export async function draftRequest(
  { ledger, dispatcher }: Core,
  policy: LoadedPolicy,
  { session, origin, host }: Denied,
): Promise<{ advice: string; request?: string | undefined }> {
  const book = ledger.folds.requests;
  const earlier = requestsForHost(book, session, host);
  const refusal = earlier.find(({ denial }) => denial)?.denial;
  let request = earlier.find(awaitsReview)?.opened.request;
  if (!request && refusal)
    return { advice: `The person has said no${refusal.reason ? `: ${refusal.reason}` : "."}` };
  const drafts = book
    .all()
    .filter((one) => one.opened.session === session && one.opened.opens && awaitsReview(one));
  if (!request && drafts.length < MAX_DRAFTS) {
    const intent = {
      ...intentOf({ session, tool: "request_access", arguments: { host } }, "broker"),
      origin,
    };
    request = dispatcher.enact(judge(dispatcher.caseOf(intent, policy))).request;
  }
  await ledger.synced();
  const ask = `bx call request_access '{"host": "${host}", "reason": "..."}' --wait`;
  const opened = request === undefined ? undefined : book.get(request)?.opened;
  const how = opened && howToApprove({ request, review_at: reviewPlaceOf(opened) });
  const approve = how ? `The person can open it with: ${how}. ` : "";
  return { advice: `${approve}To give a reason and wait for the answer, run: ${ask}`, request };
}
