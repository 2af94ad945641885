import { useQuery } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, read } from "../../api/client.ts";
import { revisionQuery } from "../../api/revisions.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Panel } from "../../design/page.tsx";
import { Loaded } from "../../design/states.tsx";
import { exactTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { Diff } from "./diff.tsx";
import { Hunk } from "./lines.tsx";
import { Review } from "./review.tsx";
import { Rollout } from "./rollout.tsx";

interface Props {
  readonly number: number;
  readonly newest: number;
  readonly onPublished: (number: number) => void;
}

function WhatChanged({ number }: { readonly number: number }): ReactNode {
  const preview = useQuery({
    queryKey: ["changed", number],
    queryFn: () => read(api.revisions[":number"].changes.$get({ param: { number } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={preview} what="the diff">
      {(data) => <Diff preview={data} />}
    </Loaded>
  );
}

export function Revision({ number, newest, onPublished }: Props): ReactNode {
  const { role, local } = useSession();
  const revision = useQuery(revisionQuery(number));
  // Fixed when the dialog opens, so that the diff cannot change under the person's hand.
  const [base, setBase] = useState<number>();
  const rollBack = role === "admin" && number !== newest && (
    <Button compact onClick={() => setBase(newest)}>
      <Undo2 />
      Roll back to this
    </Button>
  );
  return (
    <div className="stack">
      <Loaded query={revision} what="the revision">
        {({ text, by, published, restores }) => (
          <>
            <Panel title={`Revision ${number}`} actions={rollBack}>
              <p className="muted">
                From <Untrusted text={by} /> on {exactTime(published)}
                {restores !== null && `, as a roll-back to revision ${restores}`}.
              </p>
              <WhatChanged number={number} />
              <details className="disclosure">
                <summary>Whole text</summary>
                <Hunk
                  before={1}
                  after={1}
                  lines={text
                    .trimEnd()
                    .split("\n")
                    .map((line) => ` ${line}`)}
                />
              </details>
            </Panel>
            {!local && <Rollout number={number} newest={newest} />}
            {base !== undefined && (
              <Review
                text={text}
                base={base}
                restores={number}
                onRebase={setBase}
                onPublished={onPublished}
                onClose={() => setBase(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
