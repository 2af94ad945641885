import { useQuery } from "@tanstack/react-query";
import { Laptop } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Machine, machinesQuery } from "../../api/machines.ts";
import { useSession } from "../../api/session.ts";
import { Copyable } from "../../design/copyable.tsx";
import { counted } from "../../design/figures.ts";
import { Page, Panel } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { Alarm } from "./alarm.tsx";
import { MachineList } from "./list.tsx";

const MAX_ROWS = 200;

/** Those that need a person come first, and the revoked last. */
const rank = ({ alarm, refused, revoked }: Machine): number => (revoked ? 2 : alarm || refused ? 0 : 1);

function Fleet({ machines }: { readonly machines: readonly Machine[] }): ReactNode {
  const [sought, seek] = useState("");
  const found = machines
    .filter(({ id, name, owner }) =>
      `${id} ${name} ${owner}`.toLowerCase().includes(sought.trim().toLowerCase()),
    )
    .sort((one, other) => rank(one) - rank(other));
  const search = machines.length > 1 && (
    <input
      className="input"
      type="search"
      aria-label="Find a machine"
      placeholder="Name, owner or id"
      value={sought}
      onChange={({ target }) => seek(target.value)}
    />
  );
  return (
    <>
      {machines.map((machine) => machine.alarm && <Alarm key={machine.id} machine={machine} />)}
      <Panel flush title={counted(found.length, "machine")} actions={search}>
        {found.length > 0 ? (
          <MachineList machines={found.slice(0, MAX_ROWS)} />
        ) : (
          <Empty icon={Laptop} title={sought ? "No machine matches" : "No machine is enrolled"} />
        )}
        {found.length > MAX_ROWS && (
          <p className="panel-body muted">The first {MAX_ROWS} are shown. Search for the others.</p>
        )}
      </Panel>
    </>
  );
}

export function MachinesPage(): ReactNode {
  const { local, role } = useSession();
  const machines = useQuery(machinesQuery);
  const mayRevoke = role === "admin" ? "" : " You can revoke your own; an admin can revoke any.";
  return (
    <Page
      title="Machines"
      lead={
        local ? "This console shows the machine that it runs on." : `Where the team's agents run.${mayRevoke}`
      }
    >
      <Loaded query={machines} what="machines">
        {(all) => <Fleet machines={all} />}
      </Loaded>
      {!local && (
        <Panel title="Enrol a machine">
          <p>Run this on the machine, and confirm its code in your browser. It is enrolled as yours.</p>
          <Copyable what="the login command" text={`bx login ${location.origin}`} />
          <p className="muted">
            Then keep <code>bx forward</code> running there. <code>bx forward install</code> makes it a
            service.
          </p>
        </Panel>
      )}
    </Page>
  );
}
