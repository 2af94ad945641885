import type { ReactNode } from "react";
import type { Tone } from "../../design/badge.tsx";
import { Moment } from "../../design/moment.tsx";
import { Untrusted } from "../../design/untrusted.tsx";

interface StepProps {
  readonly id?: string;
  readonly time: string;
  readonly tone: Tone;
  /** A turning point, which stands out from the calls around it. */
  readonly marked?: boolean;
  readonly children: ReactNode;
}

export function Step({ id, time, tone, marked, children }: StepProps): ReactNode {
  return (
    <li
      id={id}
      tabIndex={id ? -1 : undefined}
      className={`story-step tone-${tone}${marked ? " marked" : ""}`}
    >
      <Moment time={time} />
      <div className="story-body">{children}</div>
    </li>
  );
}

/** A tool and what it was aimed at. */
export function Aim({ tool, target }: { readonly tool: string; readonly target: string | null }): ReactNode {
  return (
    <span>
      <strong>
        <Untrusted mono text={tool} />
      </strong>{" "}
      {target !== null && <Untrusted mono text={target} />}
    </span>
  );
}

/** What decided a call, as far as it is known. */
export function Grounds({ parts }: { readonly parts: readonly (string | null | false)[] }): ReactNode {
  return (
    <span className="muted small">
      <Untrusted text={parts.filter(Boolean).join(" · ")} />
    </span>
  );
}
