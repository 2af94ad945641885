import { printableLine } from "@boxmaker/bxcore";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, read } from "../../api/client.ts";
import type { Machine } from "../../api/machines.ts";
import { useNewestRevision } from "../../api/revisions.ts";
import { useSession } from "../../api/session.ts";
import { Badge } from "../../design/badge.tsx";
import { Button } from "../../design/button.tsx";
import { Confirm } from "../../design/confirm.tsx";
import { Dialog, DialogActions } from "../../design/dialog.tsx";
import { counted } from "../../design/figures.ts";
import { type Column, Table } from "../../design/table.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { VerifyCommand } from "./alarm.tsx";
import { RevisionOf } from "./revision.tsx";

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

function Revoke({ machine: { id, name, owner, revoked } }: { readonly machine: Machine }): ReactNode {
  const { role, email } = useSession();
  const [asking, setAsking] = useState(false);
  if (revoked || (role !== "admin" && email !== owner)) return null;
  return (
    <>
      <Button
        compact
        kind="danger"
        aria-label={`Revoke ${printableLine(name)}`}
        onClick={() => setAsking(true)}
      >
        Revoke
      </Button>
      {asking && (
        <Confirm
          danger
          title={`Revoke ${printableLine(name)}?`}
          verb="Revoke"
          act={() => read(api.machines[":id"].revoke.$post({ param: { id } }))}
          onClose={() => setAsking(false)}
        >
          <p>
            The console stops hearing from it at once, and its open requests can no longer be reviewed. Its
            past decisions stay. <Untrusted text={owner} /> can enrol it again while they are in the team.
          </p>
        </Confirm>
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
      cell: ({ id, name, revoked, alarm }) => (
        <>
          <Link to={`/decisions?machine=${id}`}>
            <Untrusted text={name} />
          </Link>{" "}
          {revoked && <Badge>Revoked</Badge>} {alarm && <Badge tone="bad">Alarm</Badge>}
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
      cell: (machine) => <Revoke machine={machine} />,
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
