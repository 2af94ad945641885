import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { api, read } from "../../api/client.ts";
import { Button } from "../../design/button.tsx";
import { Confirm } from "../../design/confirm.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { Panel } from "../../design/page.tsx";
import type { Draft } from "./draft.ts";
import { Review } from "./review.tsx";
import { Source } from "./source.tsx";

const TYPING_PAUSE_MS = 250;

interface Props {
  readonly draft: Draft;
  readonly newest: number;
  readonly onChange: (draft: Draft | null) => void;
  readonly onPublished: (number: number) => void;
}

export function Editor({ draft, newest, onChange, onPublished }: Props): ReactNode {
  const [dialog, setDialog] = useState<"review" | "discard">();
  const [settled, settle] = useState(draft.text);
  useEffect(() => {
    const timer = setTimeout(settle, TYPING_PAUSE_MS, draft.text);
    return () => clearTimeout(timer);
  }, [draft.text]);
  const check = useQuery({
    queryKey: ["check", settled],
    queryFn: () => read(api.revisions.check.$post({ json: { text: settled } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const problems = check.data?.problems;
  const close = (): void => setDialog(undefined);
  const actions = (
    <>
      <Button kind="quiet" onClick={() => setDialog("discard")}>
        Discard
      </Button>
      <Button kind="primary" disabled={!!problems?.length} onClick={() => setDialog("review")}>
        Review the change
      </Button>
    </>
  );
  return (
    <Panel
      title={draft.base > 0 ? `Draft, from revision ${draft.base}` : "Draft of the first revision"}
      actions={actions}
    >
      {newest > draft.base && !dialog && (
        <Notice tone="warn" role="status">
          Revision {newest} has been published since you began. You will compare your text with it before
          yours can go out.
        </Notice>
      )}
      <Source text={draft.text} problems={problems} onChange={(text) => onChange({ ...draft, text })} />
      <Failure error={check.error} />
      {dialog === "review" && (
        <Review
          {...draft}
          onRebase={(base) => onChange({ ...draft, base })}
          onPublished={onPublished}
          onClose={close}
        />
      )}
      {dialog === "discard" && (
        <Confirm
          danger
          title="Discard this draft?"
          verb="Discard"
          act={async () => onChange(null)}
          onClose={close}
        >
          <p>Your changes are lost. The published policy stays as it is.</p>
        </Confirm>
      )}
    </Panel>
  );
}
