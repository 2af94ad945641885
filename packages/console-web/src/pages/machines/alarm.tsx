import type { Position } from "@boxmaker/bxcore";
import { type ReactNode, useState } from "react";
import { api, read } from "../../api/client.ts";
import type { Machine } from "../../api/machines.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Confirm } from "../../design/confirm.tsx";
import { Copyable } from "../../design/copyable.tsx";
import { Notice } from "../../design/notice.tsx";
import { exactTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";

const CAUSES = {
  rewritten: "no longer agrees with what it sent before",
  replaced: "was replaced by another",
  backwards: "is shorter than it was",
};

export function VerifyCommand({ head }: { readonly head: Position }): ReactNode {
  return <Copyable what="the command" text={`bx audit verify --head ${head.seq}:${head.sha256}`} />;
}

export function Alarm({ machine: { id, name, alarm } }: { readonly machine: Machine }): ReactNode {
  const { role } = useSession();
  const [asking, setAsking] = useState(false);
  if (!alarm) return null;
  return (
    <Notice tone="bad">
      <div className="stack">
        <p>
          <strong>
            The log of <Untrusted text={name} /> {CAUSES[alarm.cause]}.
          </strong>{" "}
          Noticed {exactTime(alarm.time)}. A restored backup does this, and so does tampering. On the machine,
          check the log against its last good head:
        </p>
        <VerifyCommand head={alarm.was} />
        <div className="row">
          {role === "admin" ? (
            <Button compact onClick={() => setAsking(true)}>
              Acknowledge
            </Button>
          ) : (
            "Only an admin can acknowledge it."
          )}
        </div>
      </div>
      {asking && (
        <Confirm
          title="Acknowledge this alarm?"
          verb="Acknowledge"
          act={() => read(api.machines[":id"].acknowledge.$post({ param: { id } }))}
          onClose={() => setAsking(false)}
        >
          <p>The alarm is cleared, on the record. Any gap in the decisions stays.</p>
        </Confirm>
      )}
    </Notice>
  );
}
