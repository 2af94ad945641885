import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Machine, machinesQuery } from "../../api/machines.ts";
import { Panel } from "../../design/page.tsx";
import { Loaded } from "../../design/states.tsx";
import { Table } from "../../design/table.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { RevisionOf } from "../machines/revision.tsx";

const MAX_ROWS = 20;

interface Props {
  readonly number: number;
  readonly newest: number;
}

/** The machines that run or refused a revision and, for the newest, those that have yet to fetch it. */
export function Rollout({ number, newest }: Props): ReactNode {
  const machines = useQuery(machinesQuery);
  const enrolled = machines.data?.filter(({ revoked }) => !revoked) ?? [];
  const running = enrolled.filter(({ revision }) => revision === number).length;
  const rank = ({ revision, refused }: Machine): number => (refused ? 0 : revision === number ? 2 : 1);
  const concerned = enrolled
    .filter(
      ({ revision, refused }) => number === newest || revision === number || refused?.revision === number,
    )
    .sort((one, other) => rank(one) - rank(other));
  return (
    <Panel
      flush
      title="Machines"
      actions={
        machines.data && (
          <span className="muted">{`${running} of ${enrolled.length} on revision ${number}`}</span>
        )
      }
    >
      <Loaded query={machines} what="machines">
        {() =>
          concerned.length === 0 ? (
            <p className="panel-body muted">No machine runs it.</p>
          ) : (
            <Table
              label="Machines and their revisions"
              rows={concerned.slice(0, MAX_ROWS)}
              keyOf={({ id }) => id}
              columns={[
                { head: "Machine", cell: ({ name }) => <Untrusted text={name} /> },
                { head: "Runs", cell: (machine) => <RevisionOf machine={machine} newest={newest} /> },
                {
                  head: "Last seen",
                  end: true,
                  cell: ({ seen }) => (seen ? <RelativeTime time={seen} /> : "never"),
                },
              ]}
            />
          )
        }
      </Loaded>
      {concerned.length > MAX_ROWS && (
        <p className="panel-body">
          <Link to="/machines">All machines</Link>
        </p>
      )}
    </Panel>
  );
}
