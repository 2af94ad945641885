import { printableLine } from "@boxmaker/bxcore";
import { type ReactNode, useState } from "react";
import { api, read } from "../../api/client.ts";
import type { Machine } from "../../api/machines.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Confirm } from "../../design/confirm.tsx";

const REVOKING =
  "The console stops hearing from it, and its open requests can no longer be reviewed. Once it learns of this, it denies every call. Its past decisions stay.";

/** Revoke or Readmit, whichever this person can do to this machine. */
export function Standing({
  machine: { id, name, owner, revoked, barred },
}: {
  readonly machine: Machine;
}): ReactNode {
  const { role, email } = useSession();
  const [asking, ask] = useState<"Revoke" | "Readmit">();
  const own = email === owner;
  const offered = revoked ? barred && role === "admin" : own || role === "admin";
  const verb = revoked ? "Readmit" : "Revoke";
  const route = api.machines[":id"][asking === "Readmit" ? "readmit" : "revoke"];
  return (
    <>
      {offered && (
        <Button
          compact
          kind={revoked ? "plain" : "danger"}
          aria-label={`${verb} ${printableLine(name)}`}
          onClick={() => ask(verb)}
        >
          {verb}
        </Button>
      )}
      {asking && (
        <Confirm
          danger={asking === "Revoke"}
          title={`${asking} ${printableLine(name)}?`}
          verb={asking}
          act={() => read(route.$post({ param: { id } }))}
          onClose={() => ask(undefined)}
        >
          <p>
            {asking === "Readmit"
              ? "Its owner can then enrol it again with bx login, under a new id."
              : `${REVOKING} ${own ? "You can enrol it again." : "It is barred from enrolling again until an admin readmits it."}`}
          </p>
        </Confirm>
      )}
    </>
  );
}
