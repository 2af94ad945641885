import {
  approvalStatement,
  BoxError,
  consoleSigner,
  countable,
  type Gate,
  mayCount,
  quorumsAt,
  type ReviewMessage,
  type Signable,
  type Signature,
  signersOf,
} from "@boxmaker/bxcore";
import { isSignedBy } from "@boxmaker/servicekit";
import type { LiveRequest } from "../ledger/request-book.ts";

/** A review whose signature by the team's console has been checked. */
export interface FromConsole {
  readonly id: string;
  readonly signature: string;
}

/** The gates at which a yes counts, and its signatures that do. Throws, and counts nothing, if any is wrong. */
export function countYes(
  request: LiveRequest,
  shown: Signable,
  review: ReviewMessage,
  fromConsole: FromConsole | undefined,
): { gates: Gate[]; signatures: Signature[] } {
  const { opened, approved } = request;
  for (const signature of review.signatures ?? []) check(request, shown, signature);
  const open = opened.gates.filter((gate) => review.gates.includes(gate) && !approved.includes(gate));
  const given = fromConsole
    ? open.map((gate) => ({ gate, approver: consoleSigner(review.by), signature: fromConsole.signature }))
    : (review.signatures ?? []).filter(({ gate }) => open.includes(gate));
  const signatures = countable(opened, request, given);
  const gates = open.filter(
    (gate) => quorumsAt(opened, gate).length === 0 || signatures.some((one) => one.gate === gate),
  );
  if (gates.length > 0) return { gates, signatures };
  throw open.length === 0
    ? new BoxError("stale_review", "that gate has been passed already")
    : whatIsMissing(request, open, given[0]);
}

function whatIsMissing(
  { opened, signers }: LiveRequest,
  open: readonly Gate[],
  given: Signature | undefined,
): BoxError {
  const unmet = open
    .flatMap((gate) => quorumsAt(opened, gate))
    .filter((quorum) => signersOf(quorum, signers).length < quorum.need);
  if (unmet.every(({ team }) => team))
    return new BoxError(
      "review_at_console",
      `request ${opened.request} needs ${given ? "another" : "a"} yes at the team's console`,
    );
  const names = unmet
    .filter(({ team }) => !team)
    .flatMap(({ gate, of }) =>
      of
        .map(({ name }) => name)
        .filter((name) => !signers[gate].includes(name) && mayCount(opened, gate, name, signers)),
    );
  const counted =
    given && Object.values(signers).flat().includes(given.approver)
      ? `${given.approver} has been counted on this request already; `
      : "";
  return new BoxError(
    "signature_required",
    `${counted}it needs a signature from one of: ${[...new Set(names)].join(", ")}`,
  );
}

function check({ opened }: LiveRequest, shown: Signable, { gate, approver, signature }: Signature): void {
  const key = quorumsAt(opened, gate)
    .flatMap(({ of }) => of)
    .find(({ name, key }) => name === approver && key !== undefined)?.key;
  if (key === undefined)
    throw new BoxError("signature_invalid", `${approver} is not an approver of the ${gate} gate`);
  if (!isSignedBy(key, approvalStatement(shown, gate, approver), signature))
    throw new BoxError(
      "signature_invalid",
      `the signature is not ${approver}'s for this call, gate, version and machine`,
    );
}
