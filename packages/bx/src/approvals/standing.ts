// How a request's quorums stand, to choose what to sign and to tell people. The broker does the counting.
import type { Gate, RequestView, Signature } from "@boxmaker/bxcore";

export type Standing = Pick<RequestView, "quorums" | "separate">;
export type QuorumView = RequestView["quorums"][number];
type Member = QuorumView["of"][number];

export const sameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

const hasSigned = ({ signed }: QuorumView, name: string): boolean =>
  signed.some((one) => sameName(one, name));

export function isMet({ signed, need }: QuorumView): boolean {
  return signed.length >= need;
}

/** Whether a yes given at the terminal would add nothing at this gate, while one at the team's console would. */
export function waitsOnConsole(standing: Standing, gate: Gate): boolean {
  const unmet = quorumsAt(standing, [gate]).filter((quorum) => !isMet(quorum));
  return unmet.length > 0 && unmet.every(({ team }) => team);
}

export function needsKey({ quorums }: Standing): boolean {
  return quorums.some((quorum) => !quorum.team && !isMet(quorum));
}

/** Those whose signature would still add to a quorum. */
export function whoCanSign(quorum: QuorumView, { quorums, separate }: Standing): Member[] {
  if (quorum.team || isMet(quorum)) return [];
  const spent = quorums.filter((other) => other === quorum || (separate && other.gate !== quorum.gate));
  return quorum.of.filter(({ name }) => !spent.some((other) => hasSigned(other, name)));
}

export function quorumsAt({ quorums }: Standing, gates: readonly Gate[]): QuorumView[] {
  return quorums.filter(({ gate }) => gates.includes(gate));
}

/** The standing once the broker has taken these signatures. */
export function withSignatures({ quorums, separate }: Standing, given: readonly Signature[] = []): Standing {
  const signedNow = (quorum: QuorumView): string[] =>
    (quorum.team ? [] : quorum.of)
      .map(({ name }) => name)
      .filter((name) => !hasSigned(quorum, name))
      .filter((name) => given.some(({ gate, approver }) => gate === quorum.gate && sameName(approver, name)));
  return {
    separate,
    quorums: quorums.map((quorum) => ({ ...quorum, signed: [...quorum.signed, ...signedNow(quorum)] })),
  };
}
