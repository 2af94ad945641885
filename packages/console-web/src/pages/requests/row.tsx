import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { keyOf } from "./queue.ts";
import { addressOf, type Request, requestQuery, subjectOf } from "./request.ts";
import { StatusBadge } from "./status.tsx";

interface Props {
  readonly request: Request;
  /** It has dropped off the pages that are loaded, so it must be asked for by itself. */
  readonly unlisted: boolean;
  readonly selected: boolean;
}

/** Of one height whatever it holds. It may be cut, so nothing is approved from here. */
export function Row({ request, unlisted, selected }: Props): ReactNode {
  const { search } = useLocation();
  const { data: own } = useQuery({ ...requestQuery(addressOf(request)), enabled: unlisted, gcTime: 0 });
  const { status, machine, sandbox, opened } = (unlisted && own) || request;
  return (
    <li>
      <Link className="request-row" to={keyOf(request) + search} aria-current={selected || undefined}>
        <strong>
          <Untrusted mono text={subjectOf(request)} />
        </strong>
        <StatusBadge status={status} />
        <span className="muted small">
          <Untrusted text={machine.name} /> · <Untrusted text={sandbox} />
        </span>
        <span className="muted small">
          <RelativeTime time={opened} />
        </span>
      </Link>
    </li>
  );
}
