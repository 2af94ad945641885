import { printableLine } from "@boxmaker/bxcore";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, type Reply, read } from "../../api/client.ts";
import { type Role, useSession } from "../../api/session.ts";
import { Badge } from "../../design/badge.tsx";
import { Button } from "../../design/button.tsx";
import { Confirm } from "../../design/confirm.tsx";
import { Notice } from "../../design/notice.tsx";
import { Panel } from "../../design/page.tsx";
import { Loaded } from "../../design/states.tsx";
import { Table } from "../../design/table.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { thenRefresh } from "./change.ts";
import { RoleField } from "./role-field.tsx";

type Person = Reply<typeof api.people.$get>["people"][number];

function Controls({ person: { id, email, role } }: { readonly person: Person }): ReactNode {
  const [dialog, setDialog] = useState<"role" | "remove">();
  const own = useSession().id === id && (
    <Notice tone="warn">This is you. Only another admin could undo it.</Notice>
  );
  const who = printableLine(email);
  const route = api.people[":id"];
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button compact aria-label={`Change role of ${who}`} onClick={() => setDialog("role")}>
        Change role
      </Button>{" "}
      <Button compact kind="danger" aria-label={`Remove ${who}`} onClick={() => setDialog("remove")}>
        Remove
      </Button>
      {dialog === "role" && (
        <Confirm
          title={`Role of ${who}`}
          verb="Change role"
          act={(field) =>
            thenRefresh(read(route.role.$put({ param: { id }, json: { role: field("role") as Role } })))
          }
          onClose={close}
        >
          <RoleField initial={role} />
          {own}
        </Confirm>
      )}
      {dialog === "remove" && (
        <Confirm
          danger
          title={`Remove ${who}?`}
          verb="Remove"
          act={() => thenRefresh(read(route.$delete({ param: { id } })))}
          onClose={close}
        >
          <p>Their sessions end and their machines are revoked. What they did stays on the record.</p>
          {own}
        </Confirm>
      )}
    </>
  );
}

export function Members(): ReactNode {
  const me = useSession();
  const team = useQuery({ queryKey: ["people"], queryFn: () => read(api.people.$get()) });
  const admins = team.data?.people.filter(({ role }) => role === "admin").length;
  return (
    <Panel flush title="Members">
      <Loaded query={team} what="people">
        {({ people }) => (
          <Table
            label="Members"
            rows={people}
            keyOf={({ id }) => id}
            columns={[
              {
                head: "Name",
                cell: ({ id, name }) => (
                  <>
                    <Untrusted text={name} /> {id === me.id && <Badge>You</Badge>}
                  </>
                ),
              },
              { head: "Email", cell: ({ email }) => <Untrusted text={email} /> },
              { head: "Role", cell: ({ role }) => role },
              { head: "Joined", cell: ({ joined }) => <RelativeTime time={joined} /> },
              {
                head: "Actions",
                end: true,
                unheaded: true,
                cell: (person) =>
                  person.role === "admin" && admins === 1 ? (
                    <span className="muted">The only admin must stay</span>
                  ) : (
                    <Controls person={person} />
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
