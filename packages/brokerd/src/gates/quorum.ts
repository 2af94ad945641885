// Counting signatures. Nothing here reads a gate-reason record: law 8.
import type { Gate, Quorum, RequestOpened, Signature } from "@boxmaker/bxcore";

type Terms = Pick<RequestOpened, "quorums" | "separate">;

/** Who has signed at each gate. */
type Signers = Readonly<Record<Gate, readonly string[]>>;

/** How the yeses to a request stand. */
export interface Tally {
  /** The gates that are through. */
  readonly approved: Gate[];
  readonly signers: Signers;
}

export const NO_YES: Tally = { approved: [], signers: { own: [], taint: [] } };

const otherThan = (gate: Gate): Gate => (gate === "own" ? "taint" : "own");

export function quorumsAt({ quorums = [] }: Terms, gate: Gate): Quorum[] {
  return quorums.filter((quorum) => quorum.gate === gate);
}

export function signersOf({ gate, of }: Quorum, signers: Signers): string[] {
  return of.map(({ name }) => name).filter((name) => signers[gate].includes(name));
}

/** The tally after one more yes. A gate with no quorum is through at its first. */
export function withYes(
  terms: Terms,
  before: Tally,
  yes: { gates: readonly Gate[]; signatures?: readonly Signature[] },
): Tally {
  const at = (gate: Gate): string[] => [
    ...before.signers[gate],
    ...(yes.signatures ?? []).filter((one) => one.gate === gate).map(({ approver }) => approver),
  ];
  const signers = { own: at("own"), taint: at("taint") };
  const through = yes.gates.filter((gate) =>
    quorumsAt(terms, gate).every((quorum) => signersOf(quorum, signers).length >= quorum.need),
  );
  return { approved: [...new Set([...before.approved, ...through])], signers };
}

export function mayCount({ separate }: Terms, gate: Gate, name: string, signers: Signers): boolean {
  return !separate || !signers[otherThan(gate)].includes(name);
}

/** Whether separated approvers can no longer fill both gates. */
export function isHopeless(terms: Terms, signers: Signers): boolean {
  if (!terms.separate) return false;
  const able = ({ gate, of }: Quorum): string[] =>
    of.map(({ name }) => name).filter((name) => mayCount(terms, gate, name, signers));
  if (terms.quorums?.some((quorum) => able(quorum).length < quorum.need)) return true;
  return quorumsAt(terms, "own").some((own) =>
    quorumsAt(terms, "taint").some(
      (taint) => new Set([...able(own), ...able(taint)]).size < own.need + taint.need,
    ),
  );
}

export const TOO_FEW = "too few approvers are left to pass both gates, since nobody may count on both";
