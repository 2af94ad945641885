// Counting the yeses to a request. Nothing here reads a gate-reason record: law 8.
import type { Quorum } from "./schemas/gate-terms.ts";
import type { Gate } from "./schemas/terms.ts";

export interface QuorumTerms {
  readonly quorums?: readonly Quorum[] | undefined;
  /** Nobody counts on both gates. */
  readonly separate?: boolean | undefined;
}

/** Who has been counted at each gate. */
export type Signers = Readonly<Record<Gate, readonly string[]>>;

/** How the yeses to a request stand. */
export interface Tally {
  /** The gates that are through. */
  readonly approved: Gate[];
  readonly signers: Signers;
}

export const NO_YES: Tally = { approved: [], signers: { own: [], taint: [] } };

/** No approver's name may begin so. */
export const AT_CONSOLE = "console:";

/** The name under which a reviewer at the console is counted. It can pass for no holder of a key. */
export function consoleSigner(email: string): string {
  return AT_CONSOLE + email;
}

export function quorumsAt({ quorums = [] }: QuorumTerms, gate: Gate): Quorum[] {
  return quorums.filter((quorum) => quorum.gate === gate);
}

function membersOf({ of, team }: Quorum): string[] {
  return of.map(({ name }) => (team ? consoleSigner(name) : name));
}

export function isMember(quorum: Quorum, signer: string): boolean {
  return quorum.team && quorum.of.length === 0
    ? signer.startsWith(AT_CONSOLE)
    : membersOf(quorum).includes(signer);
}

export function signersOf(quorum: Quorum, signers: Signers): string[] {
  return signers[quorum.gate].filter((signer) => isMember(quorum, signer));
}

/** The tally after one more yes. A gate with no quorum is through at its first. */
export function withYes(
  terms: QuorumTerms,
  before: Tally,
  yes: { gates: readonly Gate[]; signatures?: readonly { gate: Gate; approver: string }[] | undefined },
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

export function mayCount({ separate }: QuorumTerms, gate: Gate, signer: string, signers: Signers): boolean {
  return !separate || !signers[gate === "own" ? "taint" : "own"].includes(signer);
}

/** Of these signatures, those that count. The own gate comes first, so that someone who signs both at once counts there. */
export function countable<Yes extends { gate: Gate; approver: string }>(
  terms: QuorumTerms,
  tally: Tally,
  given: readonly Yes[],
): Yes[] {
  const signers = { own: [...tally.signers.own], taint: [...tally.signers.taint] };
  return given
    .toSorted((one, other) => Number(one.gate === "taint") - Number(other.gate === "taint"))
    .filter(({ gate, approver }) => {
      if (
        tally.approved.includes(gate) ||
        signers[gate].includes(approver) ||
        !mayCount(terms, gate, approver, signers)
      )
        return false;
      if (!quorumsAt(terms, gate).some((quorum) => isMember(quorum, approver))) return false;
      signers[gate].push(approver);
      return true;
    });
}

/** Whether separated approvers can no longer fill both gates. */
export function isHopeless(terms: QuorumTerms, signers: Signers): boolean {
  if (!terms.separate) return false;
  const named = { quorums: terms.quorums?.filter(({ of }) => of.length > 0) };
  const able = (quorum: Quorum): string[] =>
    membersOf(quorum).filter((name) => mayCount(terms, quorum.gate, name, signers));
  if (named.quorums?.some((quorum) => able(quorum).length < quorum.need)) return true;
  return quorumsAt(named, "own").some((own) =>
    quorumsAt(named, "taint").some(
      (taint) => new Set([...able(own), ...able(taint)]).size < own.need + taint.need,
    ),
  );
}
