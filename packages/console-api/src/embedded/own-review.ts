import { BoxError, type ErrorReply, type Gate, quorumsAt, signersOf } from "@boxmaker/bxcore";
import type { AdminClient } from "@boxmaker/servicekit";
import type { Given } from "../requests/review.ts";
import { type Dossier, tallyOf } from "../requests/standing.ts";

/** The gates at which the person's own yes counts, or where it must be given instead. */
export function weighOwnYes(dossier: Dossier): Gate[] | ErrorReply["error"] {
  const { shared } = dossier.request;
  const { approved, signers } = tallyOf(dossier);
  const open = shared.gates.filter((gate) => !approved.includes(gate));
  const plain = open.filter((gate) => quorumsAt(shared, gate).length === 0);
  if (plain.length > 0) return plain;
  const needsKey = open
    .flatMap((gate) => quorumsAt(shared, gate))
    .some((quorum) => !quorum.team && signersOf(quorum, signers).length < quorum.need);
  return needsKey
    ? {
        code: "signature_required",
        message: `this request needs an approver's key; sign it at the terminal, with bx approve ${shared.id}`,
      }
    : {
        code: "review_at_console",
        message: "this gate is your team's; it needs a yes at the team's console",
      };
}

/** The broker checks the version, and has logged the answer by the time this returns. */
export async function giveOwnReview(
  admin: AdminClient,
  by: string,
  dossier: Dossier,
  { request, version, verdict, reason, term }: Given,
): Promise<void> {
  const gates = verdict === "denied" ? dossier.request.shared.gates : weighOwnYes(dossier);
  if (!Array.isArray(gates)) throw new BoxError(gates.code, gates.message);
  await admin.review({ request, version, gates, verdict, by, reason, term });
}
