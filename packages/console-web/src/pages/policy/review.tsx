import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, hasCode, read } from "../../api/client.ts";
import { queries } from "../../api/queries.ts";
import { newestRevision } from "../../api/revisions.ts";
import { Button } from "../../design/button.tsx";
import { Dialog, DialogActions } from "../../design/dialog.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { Loaded } from "../../design/states.tsx";
import { Diff } from "./diff.tsx";

interface Props {
  readonly text: string;
  /** The revision that the diff is against. The console refuses the text if another has come since. */
  readonly base: number;
  /** The revision that the text is from, for a roll-back. */
  readonly restores?: number;
  readonly onRebase: (base: number) => void;
  readonly onPublished: (number: number) => void;
  readonly onClose: () => void;
}

/** The only way to publish, so nothing goes out before its diff has been on the screen. */
export function Review({ text, base, restores, onRebase, onPublished, onClose }: Props): ReactNode {
  const preview = useQuery({
    queryKey: ["diff", base, text],
    queryFn: () => read(api.revisions.diff.$post({ json: { base, text } })),
    gcTime: 0,
  });
  const publish = useMutation({
    mutationFn: () =>
      restores === undefined
        ? read(api.revisions.$post({ json: { text, base } }))
        : read(api.revisions[":number"].restore.$post({ param: { number: restores }, json: { base } })),
    async onSuccess({ number }) {
      await queries.invalidateQueries({ queryKey: ["revisions"] });
      onPublished(number);
    },
  });
  const rebase = useMutation({
    mutationFn: newestRevision,
    onSuccess(newest) {
      publish.reset();
      onRebase(newest);
    },
  });
  const stale = hasCode(publish.error, "stale_revision");
  const ready = preview.data?.problems.length === 0 && !publish.isPending && !stale;
  return (
    <Dialog
      wide
      title={restores === undefined ? "Review the change" : `Roll back to revision ${restores}`}
      onClose={onClose}
    >
      {base > 0 && (
        <p className="muted">
          Compared with revision {base}.
          {restores !== undefined && " The old text goes out under a new number."}
          {rebase.isSuccess && " Whatever it changed that your text lacks is shown here as being undone."}
        </p>
      )}
      <Loaded query={preview} what="the diff">
        {(data) => <Diff preview={data} />}
      </Loaded>
      {stale && (
        <Notice tone="warn" role="alert">
          <p>
            <strong>Another revision was published first, so this one was not.</strong> Your text is kept.
          </p>
          <Button compact onClick={() => rebase.mutate()}>
            Compare with the newest
          </Button>
        </Notice>
      )}
      <Failure error={rebase.error ?? (stale ? null : publish.error)} />
      <DialogActions>
        <Button onClick={onClose}>{restores === undefined ? "Keep editing" : "Cancel"}</Button>
        <Button kind="primary" disabled={!ready} onClick={() => publish.mutate()}>
          {restores === undefined ? "Publish" : "Roll back"}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
