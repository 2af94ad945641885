// How a request stands, and what one more yes would do. Pure. The machine counts again by itself.
import {
  Closing,
  consoleSigner,
  countable,
  type ErrorReply,
  type Gate,
  isHopeless,
  NO_YES,
  quorumsAt,
  type SharedRequest,
  signersOf,
  type Tally,
  withYes,
} from "@boxmaker/bxcore";
import { z } from "zod";
import type { requests, reviews } from "../db/schema.ts";
import type { Machine } from "../machines/row.ts";

/** `sent`: its answer is on the way to the machine. `lost`: the machine was revoked, or its log is gone. */
export const Status = z.enum(["pending", "sent", ...Closing.options, "lost"]);
type Status = z.infer<typeof Status>;

export interface Dossier {
  readonly request: typeof requests.$inferSelect;
  readonly machine: Pick<Machine, "id" | "name" | "owner" | "seen" | "revoked">;
  /** Oldest first. */
  readonly reviews: readonly (typeof reviews.$inferSelect)[];
  readonly now: Date;
}

type Refusal = ErrorReply["error"];

/** Those that the machine has applied, or still may. */
function liveReviews({ reviews, now }: Dossier): Dossier["reviews"] {
  return reviews.filter(({ state, expires }) => state === "applied" || (state === "sent" && expires > now));
}

function withConsoleYes(terms: SharedRequest, tally: Tally, email: string, gates: readonly Gate[]): Tally {
  const given = gates.map((gate) => ({ gate, approver: consoleSigner(email) }));
  return withYes(terms, tally, { gates, signatures: countable(terms, tally, given) });
}

/** What the machine has logged, and then what is on its way there. */
export function tallyOf(dossier: Dossier): Tally {
  const { shared, steps } = dossier.request;
  let tally = NO_YES;
  for (const { verdict, gates, signers } of steps) {
    const signatures = signers.map(({ gate, name }) => ({ gate, approver: name }));
    if (verdict === "approved") tally = withYes(shared, tally, { gates, signatures });
  }
  for (const { id, verdict, by, gates } of liveReviews(dossier)) {
    if (verdict === "approved" && !steps.some(({ review }) => review === id))
      tally = withConsoleYes(shared, tally, by, gates);
  }
  return tally;
}

export function statusOf(dossier: Dossier): Status {
  const { request, machine, now } = dossier;
  if (request.closedAs) return request.closedAs;
  if (request.expires <= now) return "expired";
  if (machine.revoked) return "lost";
  const { approved } = tallyOf(dossier);
  const isThrough = approved.length > 0 && request.shared.gates.every((gate) => approved.includes(gate));
  return isThrough || liveReviews(dossier).some(({ verdict }) => verdict === "denied") ? "sent" : "pending";
}

/** Why it takes no review at all, if it does not. */
export function whyNoReview(dossier: Dossier): Refusal | undefined {
  const status = statusOf(dossier);
  const { shared, successor } = dossier.request;
  if (status === "expired")
    return { code: "request_expired", message: "this request has expired; the agent must ask again" };
  if (status === "sent") return { code: "stale_review", message: "this request has been answered already" };
  if (status !== "pending") {
    const next = successor ? `; look at request ${successor}, which took its place` : "";
    return { code: "stale_review", message: `this request is ${status}${next}` };
  }
  if (!shared.at_machine) return undefined;
  return {
    code: "review_at_machine",
    message: "this request comes from a secret session; decide it at its machine, with bx approve or bx deny",
  };
}

/** The gates at which this person's yes would count, or why at none. */
export function weighYes(dossier: Dossier, email: string, selfReview: boolean): Gate[] | Refusal {
  if (email === dossier.machine.owner && !selfReview)
    return {
      code: "forbidden",
      message: "you own this machine; ask another reviewer to approve its request",
    };
  if (liveReviews(dossier).some(({ by }) => by === email))
    return { code: "forbidden", message: "your yes has been counted already; it needs someone else's" };

  const terms = dossier.request.shared;
  const tally = tallyOf(dossier);
  const open = terms.gates.filter((gate) => !tally.approved.includes(gate));
  const countingAt = (gates: Gate[]): Gate[] => {
    const { signers } = withConsoleYes(terms, tally, email, gates);
    return gates.filter(
      (gate) => quorumsAt(terms, gate).length === 0 || signers[gate].length > tally.signers[gate].length,
    );
  };
  // A separated approver counts at the own gate first, unless that leaves too few for the other.
  const choices = [open, open.filter((gate) => gate === "taint")]
    .map(countingAt)
    .filter(({ length }) => length > 0);
  const hopeful = choices.find(
    (gates) => !isHopeless(terms, withConsoleYes(terms, tally, email, gates).signers),
  );
  const gates = hopeful ?? choices[0];
  if (gates) return gates;

  const needsTeam = open
    .flatMap((gate) => quorumsAt(terms, gate))
    .some((quorum) => quorum.team && signersOf(quorum, tally.signers).length < quorum.need);
  return needsTeam
    ? {
        code: "forbidden",
        message: "your yes cannot count here; ask one of the approvers that its quorum names",
      }
    : {
        code: "signature_required",
        message: "this request needs an approver's key; approve it at its machine, with bx approve",
      };
}
