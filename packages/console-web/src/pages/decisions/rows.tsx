import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMachineName } from "../../api/machines.ts";
import { useSession } from "../../api/session.ts";
import { Moment } from "../../design/moment.tsx";
import { type Column, Table } from "../../design/table.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import type { Row } from "./feed.ts";
import { GapNote } from "./gap.tsx";
import { Outcome } from "./outcome.tsx";

type Decision = Extract<Row, { type: "decision" }>;

function column(head: string, cell: (decision: Decision) => ReactNode): Column<Row> {
  return { head, cell: (row) => row.type === "decision" && cell(row) };
}

const code = (text: string | null): ReactNode => text !== null && <Untrusted mono text={text} />;

export function DecisionRows({ rows }: { readonly rows: readonly Row[] }): ReactNode {
  const { local } = useSession();
  const nameOf = useMachineName();
  const columns = [
    column("Time", ({ time }) => <Moment time={time} />),
    column("Outcome", ({ outcome }) => <Outcome outcome={outcome} />),
    ...(local ? [] : [column("Machine", ({ machine }) => <Untrusted text={nameOf(machine)} />)]),
    column("Sandbox", ({ sandbox, machine }) => (
      <Link to={`/sandboxes/${encodeURIComponent(sandbox)}${local ? "" : `?machine=${machine}`}`}>
        <Untrusted text={sandbox || "unnamed"} />
      </Link>
    )),
    column("Tool", ({ kind, program }) => (
      <>
        {code(kind)} <span className="muted">{code(program)}</span>
      </>
    )),
    column("Destination", ({ destination }) => code(destination)),
    column("Rule or reason", ({ rule, reason }) => (
      <>
        {code(rule)} <span className="muted">{code(reason)}</span>
      </>
    )),
    ...(local ? [] : [{ ...column("Revision", ({ revision }) => revision || "none"), end: true }]),
  ];
  return (
    <Table
      label="Decisions"
      className="decisions"
      columns={columns}
      rows={rows}
      keyOf={({ id }) => id}
      across={(row) => row.type === "gap" && <GapNote gap={row} machine={nameOf(row.machine)} />}
    />
  );
}
