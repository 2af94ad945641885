import { Code, ErrorReply, Gate, SharedRequest, Term, Time, Verdict } from "@boxmaker/bxcore";
import { z } from "zod";
import type { Person, World } from "../world.ts";
import { type Dossier, Status, statusOf, tallyOf, weighYes, whyNoReview } from "./standing.ts";

const Place = z.enum(["console", "terminal"]);

const ReviewView = z.object({
  /** Null for one given at the terminal. */
  id: z.uuid().nullable(),
  at: Place,
  by: z.string(),
  verdict: Verdict,
  gates: z.array(Gate),
  reason: z.string().nullable(),
  term: Term.nullable(),
  time: Time,
  /** `expired`: the machine did not fetch it in time, and it no longer counts. */
  state: z.enum(["sent", "applied", "refused", "expired"]),
  refusal: Code.nullable(),
});
type ReviewView = z.infer<typeof ReviewView>;

export const RequestView = SharedRequest.extend({
  shown: z.record(z.string(), z.unknown()),
  machine: z.object({ id: z.string(), name: z.string(), owner: z.string(), seen: Time.nullable() }),
  status: Status,
  closed: Time.nullable(),
  /** Where the deciding review was given. */
  decided_at: Place.nullable(),
  superseded_by: z.string().nullable(),
  /** Reviews that are on their way to the machine are counted. */
  tally: z.object({
    approved: z.array(Gate),
    signers: z.object({ own: z.array(z.string()), taint: z.array(z.string()) }),
  }),
  reviews: z.array(ReviewView),
  /** Why the person who asked cannot give each verdict, or null if they can. */
  cannot: z.object({ approve: ErrorReply.shape.error.nullable(), deny: ErrorReply.shape.error.nullable() }),
});
export type RequestView = z.infer<typeof RequestView>;

const ONLY_VIEWING = {
  code: "forbidden",
  message: "a viewer cannot review; ask an admin for the role reviewer",
} as const;

export function viewRequest({ selfReview, local }: World, person: Person, dossier: Dossier): RequestView {
  const { request, machine } = dossier;
  const status = statusOf(dossier);
  const { approved, signers } = tallyOf(dossier);
  const deciding = status === "approved" || status === "denied" ? request.steps.at(-1) : undefined;
  const deny = whyNoReview(dossier) ?? (person.role === "viewer" ? ONLY_VIEWING : null);
  const yes = deny ?? local?.weighYes(dossier) ?? weighYes(dossier, person.email, selfReview);
  return {
    ...request.shared,
    id: request.id,
    machine: {
      id: machine.id,
      name: machine.name,
      owner: machine.owner,
      seen: machine.seen?.toISOString() ?? null,
    },
    status,
    closed: request.closed?.toISOString() ?? null,
    decided_at: deciding?.verdict === status ? (deciding.review ? "console" : "terminal") : null,
    superseded_by: request.successor,
    tally: { approved, signers: { own: [...signers.own], taint: [...signers.taint] } },
    reviews: reviewsOf(dossier),
    cannot: { approve: Array.isArray(yes) ? null : yes, deny },
  };
}

function reviewsOf({ request, reviews, now }: Dossier): ReviewView[] {
  const atConsole = reviews.map(
    ({ id, by, verdict, gates, reason, term, given, expires, state, refusal }): ReviewView => ({
      id,
      at: "console",
      by,
      verdict,
      gates,
      reason,
      term,
      refusal,
      time: given.toISOString(),
      state: state === "sent" && expires <= now ? "expired" : state,
    }),
  );
  const atTerminal = request.steps
    .filter(({ review }) => review === null)
    .map(
      ({ by, verdict, gates, term, time }): ReviewView => ({
        id: null,
        at: "terminal",
        by,
        verdict,
        gates,
        reason: null,
        term,
        time,
        state: "applied",
        refusal: null,
      }),
    );
  return [...atConsole, ...atTerminal].sort((one, other) => Date.parse(one.time) - Date.parse(other.time));
}
