import type { Quorum } from "./schemas/gate-terms.ts";
import type { Gate } from "./schemas/terms.ts";
import type { CallReply } from "./schemas/wire.ts";
import { printableLine } from "./text.ts";

/** Nothing for a request that the terminal alone can pass. */
export function reviewPlaceOf({
  gates,
  quorums = [],
}: {
  gates: Gate[];
  quorums?: Quorum[] | undefined;
}): CallReply["review_at"] {
  if (!quorums.some(({ team }) => team)) return undefined;
  const alone =
    quorums.every(({ team }) => team) && gates.every((gate) => quorums.some((one) => one.gate === gate));
  return alone ? "console" : "both";
}

/** What passes a waiting request, as printable words that can follow a colon. */
export function howToApprove({ request = "", review_at }: Pick<CallReply, "request" | "review_at">): string {
  const id = printableLine(request);
  if (review_at === "console") return `a review of ${id} at the team's console`;
  return `bx approve ${id}${review_at ? ", and a review at the team's console" : ""}`;
}
