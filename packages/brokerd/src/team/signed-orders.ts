// Reviews and revisions from the console. The forwarder only carries them: they count by their signatures.
import {
  BoxError,
  describeProblem,
  type ErrorCode,
  type ReviewApplied,
  ReviewStatement,
  type RevisionLoaded,
  RevisionStatement,
  type Signed,
} from "@boxmaker/bxcore";
import { openSigned, replaceDurably } from "@boxmaker/servicekit";
import type { Core } from "../broker.ts";
import { closeHost } from "../gates/access.ts";
import { review } from "../gates/reviews.ts";
import type { Reviewed } from "../ledger/request-book.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { compileRevision, type Team } from "../policy/team.ts";

/** Sending the same review again would change nothing. */
const FINAL: readonly ErrorCode[] = [
  "signature_invalid",
  "signature_required",
  "stale_review",
  "not_found",
  "invalid_request",
  "review_at_console",
  "review_at_machine",
  "machine_revoked",
];

export function teamOf({ team, fault }: LoadedPolicy): Team {
  if (team) return team;
  throw fault ?? new BoxError("not_enrolled", "this machine is in no team; run bx login URL");
}

export async function applyReview(broker: Core, signed: Signed): Promise<ReviewApplied> {
  const { ledger, policies, gates } = broker;
  const { enrolment, revoked } = teamOf(await policies.current());
  const { requests } = ledger.folds;
  let id = "";
  try {
    const {
      purpose: _purpose,
      id: given,
      machine,
      expires,
      ...message
    } = openSigned(enrolment.key, signed, ReviewStatement);
    if (machine !== enrolment.machine)
      throw new BoxError("signature_invalid", "this review is for another machine");
    id = given;
    if (revoked) throw new BoxError("machine_revoked", "the team has revoked this machine");
    if (Date.parse(expires) <= Date.now()) throw new BoxError("stale_review", "this review has expired");
    const term = requests.get(message.request)?.opened.opens === undefined ? undefined : message.term;
    if (!requests.reviews.get(id))
      await review(broker, gates, { ...message, term }, { id, signature: signed.signature });
  } catch (error) {
    if (!(error instanceof BoxError && FINAL.includes(error.code))) throw error;
    if (!requests.reviews.get(id))
      return { applied: false, error: { code: error.code, message: error.message } };
  }
  return { applied: true, ...(requests.reviews.get(id) as Reviewed) };
}

/** One at a time, or an older one could be written last. */
export async function loadRevision(
  { home, policies, ledger }: Core,
  signed: Signed,
): Promise<RevisionLoaded> {
  const before = await policies.current();
  const { enrolment, revision } = teamOf(before);
  const { number, text } = openSigned(enrolment.key, signed, RevisionStatement);
  if (number < revision)
    throw new BoxError("stale_revision", `revision ${number} is older than ${revision}, which is in force`);
  if (number === revision) return { revision, notes: [] };
  const {
    grants,
    problems: [problem],
  } = await compileRevision(`revision ${number}`, text);
  if (problem) throw new BoxError("grants_invalid", describeProblem(problem));
  if (revision === 0) {
    // Only a console's yes under a revision is marked so, and leaving a team drops its revision: these are another's.
    for (const access of ledger.folds.access.all())
      if (access.team) closeHost(ledger, access, "revoked", "a new team");
    await ledger.synced();
  }
  replaceDurably(home.team.revision, JSON.stringify(signed));
  await policies.current();
  const pathsIn = (some: LoadedPolicy["grants"]): string =>
    some
      .filter(({ team, paths }) => team && paths)
      .map(({ sha256 }) => sha256)
      .sort()
      .join();
  const moved = pathsIn(before.grants) !== pathsIn(grants);
  return {
    revision: number,
    notes: moved
      ? [`revision ${number} changes paths; a running sandbox keeps its own until the next run`]
      : [],
  };
}
