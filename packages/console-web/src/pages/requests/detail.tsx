import "./evidence.css";
import type { Term } from "@boxmaker/bxcore";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { Badge } from "../../design/badge.tsx";
import { Loaded } from "../../design/states.tsx";
import { exactTime, RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { Allows } from "./allows.tsx";
import { Answer } from "./answer.tsx";
import { AgentsWords, Arguments, Conflict, Fact, Reasons } from "./evidence.tsx";
import { Outcome } from "./outcome.tsx";
import { Quorums } from "./quorum.tsx";
import { type Address, pathOf, type Request, requestQuery, subjectOf } from "./request.ts";
import { StatusBadge } from "./status.tsx";

const DEFAULT_TERM: Term = "session";

function Origin({ request }: { readonly request: Request }): ReactNode {
  const { machine, sandbox, session, program, taint, untrusted } = request;
  return (
    <>
      <Fact name="From">
        <p>
          <Untrusted text={machine.owner} /> <span className="muted">on</span>{" "}
          <Untrusted mono text={machine.name} />
        </p>
      </Fact>
      <Fact name="Where">
        <p>
          {program !== null && (
            <>
              <Untrusted mono text={program} /> <span className="muted">in</span>{" "}
            </>
          )}
          <span className="muted">{program === null && sandbox === session ? "session" : "sandbox"}</span>{" "}
          <Link to={`/sandboxes/${encodeURIComponent(sandbox.toWellFormed())}?machine=${machine.id}`}>
            <Untrusted mono text={sandbox} />
          </Link>{" "}
          {session !== sandbox && (
            <>
              <span className="muted">session</span> <Untrusted mono text={session} />{" "}
            </>
          )}
          <span className="muted">·</span>{" "}
          <Badge tone={taint === "secret" ? "bad" : "neutral"}>{taint}</Badge>{" "}
          {untrusted && <Badge tone="warn">untrusted</Badge>}
        </p>
      </Fact>
    </>
  );
}

function Card({ request }: { readonly request: Request }): ReactNode {
  const { id, machine, status, opens, opened, expires, replaces, grants, revision } = request;
  const [wasPending, setWasPending] = useState(false);
  // A refused review makes a request that was sent wait again.
  if (status === "pending" && !wasPending) setWasPending(true);
  const [chosen, setChosen] = useState(DEFAULT_TERM);
  return (
    <article aria-labelledby="request-title">
      <header className="request-head">
        <h2 id="request-title">
          {opens ? "Open" : "Call"} <Untrusted mono text={subjectOf(request)} />
        </h2>
        <StatusBadge status={status} />
        <p className="muted small">
          Asked <RelativeTime time={opened} /> · <Untrusted mono text={id} />
          {revision > 0 && ` · revision ${revision}`}
          {grants.length > 0 && (
            <Untrusted text={` · ${grants.length > 1 ? "grants" : "grant"} ${grants.join(", ")}`} />
          )}
          {replaces && (
            <>
              {" · "}
              <Link to={pathOf({ machine: machine.id, id: replaces })}>replaces an earlier version</Link>
            </>
          )}
        </p>
      </header>
      <div className="panel-body stack">
        <Conflict request={request} />
        <Allows request={request} chosen={wasPending ? chosen : undefined} onChoose={setChosen} />
        <dl className="facts">
          <Origin request={request} />
          <Reasons request={request} />
          <Arguments request={request} />
          <AgentsWords request={request} />
          <Quorums request={request} />
          <Fact name="Deadline">
            <p>
              {wasPending && <RelativeTime time={expires} />}
              <span className="muted">
                {wasPending && " · "}
                {exactTime(expires)}
              </span>
            </p>
          </Fact>
        </dl>
      </div>
      <footer className="request-foot">
        {wasPending && <Answer request={request} term={chosen} />}
        <Outcome request={request} />
      </footer>
    </article>
  );
}

interface Props {
  readonly address: Address;
  /** The list's copy, to show until its own has loaded. */
  readonly listed: Request | undefined;
}

export function Detail({ address, listed }: Props): ReactNode {
  const query = useQuery({ ...requestQuery(address), initialData: listed, gcTime: 0 });
  return (
    <Loaded query={query} what="this request">
      {(request) => <Card request={request} />}
    </Loaded>
  );
}
