import type { ReactNode } from "react";
import { Link } from "react-router";
import { Badge, type Tone } from "../../design/badge.tsx";
import { Notice } from "../../design/notice.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { TERM_NAMES } from "./allows.tsx";
import { pathOf, type Request } from "./request.ts";

type Review = Request["reviews"][number];

const STATES: Record<Review["state"], [name: string, tone: Tone]> = {
  sent: ["Sent", "accent"],
  applied: ["Applied", "good"],
  refused: ["Refused by the machine", "bad"],
  expired: ["Not fetched in time", "neutral"],
};

function endingOf({
  status,
  machine,
  superseded_by: next,
  decided_at,
}: Request): [Tone, ReactNode] | undefined {
  const where = decided_at === "terminal" ? " at the machine's terminal" : "";
  switch (status) {
    case "pending":
      return undefined;
    case "sent":
      return [
        "accent",
        <>
          The answer is sent, and holds once the machine has fetched it.{" "}
          {machine.seen && (
            <>
              It was last heard from <RelativeTime time={machine.seen} />.
            </>
          )}
        </>,
      ];
    case "approved":
      return ["good", `Approved${where}, and applied.`];
    case "denied":
      return ["neutral", `Denied${where}, and applied.`];
    case "superseded":
      return [
        "warn",
        <>
          This request has changed, so this version can no longer be approved.{" "}
          {next && <Link to={pathOf({ machine: machine.id, id: next })}>Read the new version</Link>}
        </>,
      ];
    case "expired":
      return ["neutral", "Its deadline has passed. The agent must ask again."];
    case "withdrawn":
      return ["neutral", "The machine no longer needs an answer."];
    case "lost":
      return ["neutral", "Its machine was revoked or has lost its log, so no answer can reach it."];
  }
}

function ReviewLine({ review }: { readonly review: Review }): ReactNode {
  const { by, verdict, at, term, time, state, refusal, reason } = review;
  const [name, tone] = STATES[state];
  return (
    <li>
      <div>
        <Untrusted text={by} /> <strong>{verdict}</strong>
        {term && ` (${TERM_NAMES[term].toLowerCase()})`}
        {at === "terminal" && " at the terminal"}{" "}
        <span className="muted">
          <RelativeTime time={time} />
        </span>
        {reason && (
          <span className="muted">
            <Untrusted block text={reason} />
          </span>
        )}
      </div>
      <Badge tone={tone}>{refusal ? `${name}: ${refusal}` : name}</Badge>
    </li>
  );
}

/** What has become of a request and of each review. A screen reader is told as it changes. */
export function Outcome({ request }: { readonly request: Request }): ReactNode {
  const ending = endingOf(request);
  return (
    <div className="outcome" role="status" aria-atomic="false">
      {ending && <Notice tone={ending[0]}>{ending[1]}</Notice>}
      {request.reviews.length > 0 && (
        <ol className="reviews" aria-label="Reviews">
          {request.reviews.map((review) => (
            <ReviewLine key={review.id ?? review.by + review.time} review={review} />
          ))}
        </ol>
      )}
    </div>
  );
}
