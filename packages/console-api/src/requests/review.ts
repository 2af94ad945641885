import {
  BoxError,
  type ErrorReply,
  type Gate,
  ReviewStatement,
  Sha256,
  Term,
  Verdict,
} from "@boxmaker/bxcore";
import { signStatement } from "@boxmaker/servicekit";
import { z } from "zod";
import { recordAction } from "../db/actions.ts";
import { reviews } from "../db/schema.ts";
import { storable } from "../db/storable.ts";
import { lockMachine } from "../machines/row.ts";
import { stayMember } from "../people/membership.ts";
import type { Person, World } from "../world.ts";
import { dossierOf, getRequest } from "./read.ts";
import { type Dossier, weighYes, whyNoReview } from "./standing.ts";
import { type RequestView, viewRequest } from "./view.ts";

/** A yes that a machine has not fetched in a day should be given afresh. */
const MAX_REVIEW_LIFE_MS = 24 * 60 * 60 * 1000;

export const Answer = z.strictObject({
  /** The version that the person was shown. */
  version: Sha256,
  verdict: Verdict,
  reason: ReviewStatement.shape.reason,
  term: Term.optional(),
});

export type Given = z.infer<typeof Answer> & { readonly machine: string; readonly request: string };

/** Signs a person's answer and holds it for the machine. It is `sent` until the machine says what became of it. */
export async function review(world: World, person: Person, given: Given): Promise<RequestView> {
  const { machine, request, version, verdict, reason, term } = storable(given);
  if (world.local) {
    await world.local.review(await dossierOf(world.db, machine, request), given);
    return getRequest(world, person, machine, request);
  }
  const view = await world.db.transaction(async (tx) => {
    await stayMember(tx, person);
    await lockMachine(tx, machine);
    const dossier = await dossierOf(tx, machine, request);
    const gates = gatesFor(world, person, dossier, given);
    const { now } = dossier;
    const expires = new Date(Math.min(dossier.request.expires.getTime(), now.getTime() + MAX_REVIEW_LIFE_MS));
    const id = crypto.randomUUID();
    const said = {
      id,
      machine,
      request,
      gates,
      verdict,
      by: person.email,
      ...(reason && { reason }),
      ...(term && { term }),
    };
    const signed = signStatement(world.signingKey, {
      ...said,
      purpose: "boxmaker review 1",
      version,
      expires: expires.toISOString(),
    });
    await tx.insert(reviews).values({ ...said, signed, given: now, expires, state: "sent" });
    await recordAction(tx, person, `request_${verdict}`, request, {
      machine,
      review: id,
      version,
      gates,
      reason,
      term,
    });
    return viewRequest(world, person, await dossierOf(tx, machine, request));
  });
  world.wire.wake(machine);
  world.wire.announce("requests");
  return view;
}

/** Anyone who may review may say no, the machine's owner too. */
function gatesFor(
  { selfReview }: World,
  person: Person,
  dossier: Dossier,
  { version, verdict, term }: Given,
): Gate[] {
  const { shared } = dossier.request;
  const refusal = whyNoReview(dossier);
  if (refusal) refuse(refusal);
  if (version !== shared.version)
    throw new BoxError(
      "stale_review",
      "this request has another version than you were shown; look at it again",
    );
  if (term && !(shared.opens && verdict === "approved"))
    throw new BoxError("invalid_request", "only a yes that opens a host has a term; give none");
  if (verdict === "denied") return shared.gates.length > 0 ? shared.gates : ["own"];
  const gates = weighYes(dossier, person.email, selfReview);
  return Array.isArray(gates) ? gates : refuse(gates);
}

function refuse({ code, message }: ErrorReply["error"]): never {
  throw new BoxError(code, message);
}
