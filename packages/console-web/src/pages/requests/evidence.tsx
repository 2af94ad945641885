// What a reviewer weighs: why the request waits, its arguments, and the agent's case for it.
import { type Gate, printableJson } from "@boxmaker/bxcore";
import { EyeOff } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Badge } from "../../design/badge.tsx";
import { Notice, sentence } from "../../design/notice.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import type { Request } from "./request.ts";

interface Props {
  readonly request: Request;
}

const GATE_MEANINGS: Record<Gate, string> = {
  own: "A grant or a cap says to ask",
  taint: "The session has read untrusted content",
};

export function Fact({ name, children }: { readonly name: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="fact">
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A conflict is reported for both gates, and said once. */
export function Conflict({ request }: Props): ReactNode {
  const conflict = request.reasons.find(({ kind }) => kind === "conflict");
  if (!conflict) return null;
  return (
    <Notice tone="warn">
      <strong>Warning.</strong> <Untrusted text={sentence(conflict.text.replace(/^warning: /, ""))} />
    </Notice>
  );
}

function Lines({ lines }: { readonly lines: readonly string[] }): ReactNode {
  return [...new Set(lines)].map((line) => (
    <p key={line}>
      <Untrusted text={line} />
    </p>
  ));
}

/** The recorded reasons, or where there are none what the gate means. */
function linesAt(gate: Gate, { reasons, tool }: Request): string[] {
  const recorded = reasons.filter((one) => one.gate === gate && one.kind !== "conflict");
  if (recorded.length > 0) return recorded.map(({ text }) => text);
  return [gate === "own" && tool === "request_access" ? "A person must open this host" : GATE_MEANINGS[gate]];
}

export function Reasons({ request }: Props): ReactNode {
  const { gates, tally, notes } = request;
  return (
    <>
      {gates.map((gate) => (
        <Fact key={gate} name={gate === "own" ? "Own gate" : "Taint gate"}>
          <div className="gate">
            <div>
              <Lines lines={linesAt(gate, request)} />
            </div>
            {tally.approved.includes(gate) && <Badge tone="good">Passed</Badge>}
          </div>
        </Fact>
      ))}
      {notes.length > 0 && (
        <Fact name="Broker's notes">
          <Lines lines={notes} />
        </Fact>
      )}
    </>
  );
}

function Value({ value }: { readonly value: unknown }): ReactNode {
  if (typeof value !== "string" || !value.includes("\n"))
    return <Untrusted block mono text={printableJson(value, 2)} />;
  // A carriage return is part of the value, and would not be seen.
  return (
    <span className="lines">
      <Untrusted block mono text={value.replaceAll("\r", "\\r")} />
    </span>
  );
}

/** Nothing is cut or folded: what is approved is on the page. */
export function Arguments({ request }: Props): ReactNode {
  const { withheld, withheld_count: count, at_machine, opens } = request;
  const shown = Object.entries(request.shown);
  const unnamed = count - withheld.length;
  if (opens && shown.length === 0 && count === 0) return null;
  return (
    <Fact name="Arguments">
      {shown.length > 0 && (
        <dl className="arguments">
          {shown.map(([name, value]) => (
            <Fragment key={name}>
              <dt>
                <Untrusted mono text={name} />
              </dt>
              <dd>
                <Value value={value} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      {count > 0 && (
        <p>
          <Badge icon={EyeOff}>{count} withheld</Badge> <Untrusted mono text={withheld.join(", ")} />
          {withheld.length > 0 && unnamed > 0 && ` and ${unnamed} more`}{" "}
          <span className="muted">· a yes covers {count === 1 ? "it" : "them"} unseen</span>
        </p>
      )}
      {shown.length === 0 && count === 0 && (
        <p className="muted">{at_machine ? "Withheld, because the session is secret." : "None."}</p>
      )}
    </Fact>
  );
}

export function AgentsWords({ request }: Props): ReactNode {
  if (request.agent_reason === null) return null;
  return (
    <Fact name="Agent's reason">
      <figure className="agents-words">
        <figcaption className="muted small">The agent's own words, which nobody has checked</figcaption>
        <blockquote>
          <Untrusted block text={request.agent_reason} />
        </blockquote>
      </figure>
    </Fact>
  );
}
