import { printableLine } from "@boxmaker/bxcore";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../../api/client.ts";
import { Button } from "../../design/button.tsx";
import { Failure } from "../../design/notice.tsx";
import { Panel } from "../../design/page.tsx";
import { Loaded } from "../../design/states.tsx";
import { Table } from "../../design/table.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { thenRefresh } from "./change.ts";

export function Invitations(): ReactNode {
  const open = useQuery({ queryKey: ["invitations"], queryFn: () => read(api.invitations.$get()) });
  const withdraw = useMutation({
    mutationFn: (id: string) => thenRefresh(read(api.invitations[":id"].$delete({ param: { id } }))),
  });
  return (
    <Panel flush title="Open invitations">
      <Failure error={withdraw.error} />
      <Loaded query={open} what="invitations">
        {({ invitations }) =>
          invitations.length === 0 ? (
            <p className="panel-body muted">No link is waiting to be used.</p>
          ) : (
            <Table
              label="Open invitations"
              rows={invitations}
              keyOf={({ id }) => id}
              columns={[
                { head: "For", cell: ({ email }) => <Untrusted text={email ?? "Whoever has the link"} /> },
                {
                  head: "Role",
                  cell: ({ role, kind }) => (kind === "invitation" ? role : `${role} (${kind} link)`),
                },
                { head: "From", cell: ({ by }) => <Untrusted text={by} /> },
                { head: "Expires", cell: ({ expires }) => <RelativeTime time={expires} /> },
                {
                  head: "Actions",
                  end: true,
                  unheaded: true,
                  cell: ({ id, email, kind }) => (
                    <Button
                      compact
                      aria-label={`Withdraw the link for ${printableLine(email ?? kind)}`}
                      disabled={withdraw.isPending}
                      onClick={() => withdraw.mutate(id)}
                    >
                      Withdraw
                    </Button>
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
