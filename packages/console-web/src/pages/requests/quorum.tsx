import { AT_CONSOLE, signersOf } from "@boxmaker/bxcore";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../design/badge.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { Fact } from "./evidence.tsx";
import type { Request } from "./request.ts";

function standingOf(quorum: Request["quorums"][number], { tally, gates }: Request) {
  const { gate, need, of, team } = quorum;
  const given = signersOf(quorum, tally.signers).map((name) => (team ? name.slice(AT_CONSOLE.length) : name));
  const left = of.map(({ name }) => name).filter((name) => !given.includes(name));
  const isMet = given.length >= need;
  const able = team
    ? `Can review: ${left.join(", ") || "any reviewer"}.`
    : `Can sign at the machine: ${left.join(", ")}.`;
  const words = [
    gates.length > 1 && `At the ${gate} gate.`,
    given.length > 0 && `Yes from ${given.join(", ")}.`,
    !isMet && able,
  ];
  return { isMet, count: `${given.length} of ${need}`, words: words.filter(Boolean).join(" ") };
}

export function Quorums({ request }: { readonly request: Request }): ReactNode {
  if (request.quorums.length === 0) return null;
  const standings = request.quorums.map((quorum) => standingOf(quorum, request));
  return (
    <Fact name="Quorum">
      {[...new Map(standings.map((one) => [one.count + one.words, one]))].map(
        ([key, { isMet, count, words }]) => (
          <p key={key}>
            <Badge tone={isMet ? "good" : "neutral"} icon={isMet ? Check : undefined}>
              {count}
            </Badge>{" "}
            <Untrusted text={words} />
          </p>
        ),
      )}
      {request.separate && <p className="muted">Nobody counts at both gates.</p>}
    </Fact>
  );
}
