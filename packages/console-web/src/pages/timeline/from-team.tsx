import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, type Reply, read } from "../../api/client.ts";
import { useMachineName } from "../../api/machines.ts";
import { Earlier } from "../../design/earlier.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { Panel } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import type { Row } from "../decisions/feed.ts";
import { GapNote } from "../decisions/gap.tsx";
import { Outcome } from "../decisions/outcome.tsx";
import { LabelBadges } from "./label.tsx";
import { Aim, Grounds, Step } from "./step.tsx";

const MAX_REQUESTS = 200;

type Request = Reply<typeof api.requests.$get>["requests"][number];

function RowStep({ row }: { readonly row: Row }): ReactNode {
  const machine = useMachineName()(row.machine);
  return row.type === "gap" ? (
    <Step marked time={row.time} tone="warn">
      <GapNote gap={row} machine={machine} />
    </Step>
  ) : (
    <Step time={row.time} tone={row.outcome === "denied" ? "bad" : "neutral"}>
      <div className="row">
        <Outcome outcome={row.outcome} />
        <Aim tool={row.kind} target={row.destination} />
        <Grounds parts={[row.program, row.rule, row.reason, machine]} />
      </div>
    </Step>
  );
}

function RequestStep({ request }: { readonly request: Request }): ReactNode {
  return (
    <Step marked time={request.opened} tone="accent">
      <div className="row">
        <Hand />
        <strong>Asked for a review</strong>
        <Aim tool={request.tool} target={request.destination} />
        <Link to={`/requests/${request.machine.id}/${encodeURIComponent(request.id)}`}>Open the request</Link>
      </div>
      <div className="row">
        Its label then: <LabelBadges state={request} />
        <Grounds parts={[`now ${request.status}`, request.machine.name]} />
      </div>
      {request.reasons.map(({ gate, text }) => (
        <p key={gate + text}>
          <Untrusted text={text} />
        </p>
      ))}
    </Step>
  );
}

/** At a team's console, which has only what leaves a machine. */
export function FromTeam(of: { readonly sandbox: string; readonly machine: string | undefined }): ReactNode {
  const decisions = useInfiniteQuery({
    queryKey: ["decisions", "story", of],
    queryFn: ({ pageParam: before }) => read(api.decisions.$get({ query: { ...of, before } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
  });
  const requests = useQuery({
    queryKey: ["requests", "story", of],
    queryFn: () => read(api.requests.$get({ query: { ...of, limit: MAX_REQUESTS } })),
  });

  function steps(rows: Row[]): ReactNode {
    const since = (decisions.hasNextPage && rows[0]?.time) || "";
    const all = [
      ...(requests.data?.requests ?? [])
        .filter(({ opened }) => opened >= since)
        .map((one) => [one.opened, <RequestStep key={one.machine.id + one.id} request={one} />] as const),
      ...rows.map((row) => [row.time, <RowStep key={row.id} row={row} />] as const),
    ].sort(([one], [other]) => Date.parse(one) - Date.parse(other));
    if (all.length === 0)
      return <Empty title="Nothing by this name">No machine has sent a decision or request for it.</Empty>;
    return (
      <ol className="story" aria-label="Events, oldest first">
        {all.map(([, step]) => step)}
      </ol>
    );
  }

  return (
    <>
      <Notice>
        <strong>This is what left the machine.</strong> The team's console does not know a call's arguments,
        the files that were read, or the moment at which the label rose. The machine's owner can see those
        with <code>bx console</code>.
        {!of.machine && " Sandboxes of this name on every machine are shown together."}
        {requests.data?.next && ` Only the newest ${MAX_REQUESTS} requests are shown.`}
      </Notice>
      <Failure error={requests.error} />
      <Panel title="Events" actions={<Earlier query={decisions} />}>
        <Loaded query={decisions} what="the timeline">
          {({ pages }) => steps(pages.flatMap(({ rows }) => rows).reverse())}
        </Loaded>
      </Panel>
    </>
  );
}
