import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Machine } from "../../api/machines.ts";
import { useNewestRevision } from "../../api/revisions.ts";
import { useSession } from "../../api/session.ts";
import { Badge } from "../../design/badge.tsx";
import { Button } from "../../design/button.tsx";
import { Dialog, DialogActions } from "../../design/dialog.tsx";
import { counted } from "../../design/figures.ts";
import { type Column, Table } from "../../design/table.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { VerifyCommand } from "./alarm.tsx";
import { RevisionOf } from "./revision.tsx";
import { Standing } from "./standing.tsx";

const HASH_CHARS = 8;

function Head({ machine: { name, head, position } }: { readonly machine: Machine }): ReactNode {
  const [open, setOpen] = useState(false);
  if (!head?.seq) return <span className="muted">none yet</span>;
  const unsent = head.seq - (position?.log === head.log ? position.seq : 0);
  return (
    <>
      <Button compact className="mono" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {head.seq}:{head.sha256.slice(0, HASH_CHARS)}
      </Button>
      {unsent > 0 && <div className="muted small">{counted(unsent, "event")} to come</div>}
      {open && (
        <Dialog title="Chain head" onClose={() => setOpen(false)}>
          <p>
            Where the log of <Untrusted text={name} /> ended when it last reported. Run this there to show
            that nothing up to that point has changed.
          </p>
          <VerifyCommand head={head} />
          <DialogActions>
            <Button onClick={() => setOpen(false)}>Close</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

export function MachineList({ machines }: { readonly machines: readonly Machine[] }): ReactNode {
  const { local } = useSession();
  const newest = useNewestRevision();
  const columns: (Column<Machine> & { team?: true })[] = [
    {
      head: "Machine",
      cell: ({ id, name, revoked, barred, alarm }) => (
        <>
          <Link to={`/decisions?machine=${id}`}>
            <Untrusted text={name} />
          </Link>{" "}
          {revoked && <Badge>{barred ? "Revoked and barred" : "Revoked"}</Badge>}{" "}
          {alarm && <Badge tone="bad">Alarm</Badge>}
          <div className="muted small mono">{id}</div>
        </>
      ),
    },
    { head: "Owner", team: true, cell: ({ owner }) => <Untrusted text={owner} /> },
    { head: "Last seen", cell: ({ seen }) => (seen ? <RelativeTime time={seen} /> : "never") },
    { head: "Revision", team: true, cell: (machine) => <RevisionOf machine={machine} newest={newest} /> },
    { head: "Chain head", cell: (machine) => <Head machine={machine} /> },
    {
      head: "Actions",
      team: true,
      end: true,
      unheaded: true,
      cell: (machine) => <Standing machine={machine} />,
    },
  ];
  return (
    <Table
      label="Machines"
      columns={columns.filter(({ team }) => !team || !local)}
      rows={machines}
      keyOf={({ id }) => id}
    />
  );
}
