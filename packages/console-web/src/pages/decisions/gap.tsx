import type { GapCause } from "@boxmaker/bxcore";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../design/badge.tsx";
import { counted, shortTime } from "../../design/figures.ts";
import { Untrusted } from "../../design/untrusted.tsx";
import type { Row } from "./feed.ts";

const CAUSES: Record<GapCause, string> = {
  replaced: "Its log was replaced by another",
  rewritten: "Its log was cut short or changed",
  pruned: "Its log was pruned before they were sent",
  malformed: "The console could not read what it sent",
  unexplained: "It skipped part of its log and gave no cause",
};

interface Props {
  readonly gap: Extract<Row, { type: "gap" }>;
  readonly machine: string;
}

export function GapNote({ gap: { cause, count, exact, sandbox, from, to }, machine }: Props): ReactNode {
  const known = exact ? counted(count, "decision") : `At least ${counted(count, "decision")}`;
  return (
    <div className="gap-note">
      <Badge tone="warn" icon={TriangleAlert}>
        Gap
      </Badge>
      <p>
        <strong>{exact || count > 0 ? known : "An unknown number of decisions"} missing</strong> from{" "}
        <Untrusted text={machine} />
        {sandbox !== null && (
          <>
            , sandbox <Untrusted mono text={sandbox} />
          </>
        )}
        , between {shortTime(from)} and {shortTime(to)}. {CAUSES[cause]}.
      </p>
    </div>
  );
}
