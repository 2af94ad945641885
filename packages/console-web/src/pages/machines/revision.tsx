import type { ReactNode } from "react";
import type { Machine } from "../../api/machines.ts";
import { Badge } from "../../design/badge.tsx";
import { Untrusted } from "../../design/untrusted.tsx";

interface Props {
  readonly machine: Machine;
  readonly newest: number;
}

export function RevisionOf({ machine: { revision, refused, revoked }, newest }: Props): ReactNode {
  return (
    <>
      {revision || "none"}{" "}
      {!revoked && refused && (
        <>
          <Badge tone="bad">Refused {refused.revision}</Badge>
          <div className="muted small">
            <Untrusted text={refused.message} />
          </div>
        </>
      )}
      {!revoked && !refused && revision < newest && <Badge tone="warn">Behind</Badge>}
    </>
  );
}
