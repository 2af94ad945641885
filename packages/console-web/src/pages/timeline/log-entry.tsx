import { CircleAlert, Hand, TrendingUp, UserCheck, UserX } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { Link } from "react-router";
import type { api, Reply } from "../../api/client.ts";
import { Badge } from "../../design/badge.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { Outcome } from "../decisions/outcome.tsx";
import { LabelBadges } from "./label.tsx";
import { Aim, Grounds, Step } from "./step.tsx";

type Entry = Reply<typeof api.timeline.$get>["entries"][number];

const TONES = { allowed: "neutral", denied: "bad", pending: "warn" } as const;

/** A rise that is too early to be loaded is still in the summary. */
function showRise(event: MouseEvent, seq: number): void {
  event.preventDefault();
  const rise = document.getElementById(`event-${seq}`) ?? document.getElementById(`rise-${seq}`);
  rise?.focus({ preventScroll: true });
  rise?.scrollIntoView({ block: "center" });
}

export function LogEntry({
  entry,
  machine,
}: {
  readonly entry: Entry;
  readonly machine?: string | undefined;
}): ReactNode {
  const { time, tool } = entry;
  switch (entry.type) {
    case "call":
      return (
        <Step time={time} tone={TONES[entry.outcome]}>
          <div className="row">
            <Outcome outcome={entry.outcome} />
            <Aim tool={tool} target={entry.target} />
            <Grounds parts={[entry.count > 1 && `${entry.count} times`, entry.grant, entry.reason]} />
          </div>
        </Step>
      );
    case "rise":
      return (
        <Step marked id={`event-${entry.seq}`} time={time} tone="warn">
          <div className="row">
            <TrendingUp />
            <strong>The label rose to</strong>
            <LabelBadges state={entry} />
          </div>
          <p>
            After <Aim tool={tool} target={entry.source} />
          </p>
        </Step>
      );
    case "gate":
      return (
        <Step marked time={time} tone="accent">
          <div className="row">
            <Hand />
            <strong>Stopped at a gate</strong>
            <Aim tool={tool} target={entry.target} />
            {machine && (
              <Link to={`/requests/${machine}/${encodeURIComponent(entry.request)}`}>Open the request</Link>
            )}
          </div>
          {entry.reasons.length === 0 && (
            <p>
              {entry.gates.includes("taint")
                ? "The session had read untrusted content."
                : "It needed a person's approval."}
            </p>
          )}
          {entry.reasons.map(({ gate, kind, text, read }) => (
            <p key={gate + text}>
              {kind === "conflict" && <Badge tone="warn">Conflict</Badge>} <Untrusted text={text} />{" "}
              {read && (
                <a href={`#event-${read.seq}`} onClick={(event) => showRise(event, read.seq)}>
                  Show the read
                </a>
              )}
            </p>
          ))}
        </Step>
      );
    case "review": {
      const approved = entry.verdict === "approved";
      return (
        <Step time={time} tone={approved ? "good" : "bad"}>
          <div className="row">
            <Badge tone={approved ? "good" : "bad"} icon={approved ? UserCheck : UserX}>
              {approved ? "Approved" : "Denied"}
            </Badge>
            <span>
              <Aim tool={tool} target={null} />
              by <Untrusted text={entry.by} />
            </span>
            <Grounds parts={[entry.term, entry.reason]} />
          </div>
        </Step>
      );
    }
    case "failure":
      return (
        <Step time={time} tone="neutral">
          <div className="row">
            <Badge icon={CircleAlert}>Failed</Badge>
            <Aim tool={tool} target={null} />
            <Grounds parts={[entry.reason]} />
          </div>
        </Step>
      );
  }
}
