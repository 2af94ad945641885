import type { Term, Verdict } from "@boxmaker/bxcore";
import { useMutation } from "@tanstack/react-query";
import { Lock, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { api, read } from "../../api/client.ts";
import { queries } from "../../api/queries.ts";
import { Button } from "../../design/button.tsx";
import { Failure, Notice, sentence } from "../../design/notice.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { ApproveButton } from "./approve-button.tsx";
import { DenyDialog } from "./deny-dialog.tsx";
import { addressOf, paramOf, type Request, subjectOf } from "./request.ts";
import { useShortcut } from "./shortcut.ts";

const CHANGED = "This request changed while you had it open. Read it again.";

interface Props {
  readonly request: Request;
  readonly term: Term;
}

/** The buttons stay where they are once the request has closed, so that a late click lands on nothing else. */
export function Answer({ request, term }: Props): ReactNode {
  const { version, cannot, opens, status, tally } = request;
  const [accepted, setAccepted] = useState(version);
  const [denying, setDenying] = useState(false);
  const denyButton = useRef<HTMLButtonElement>(null);
  const review = useMutation({
    mutationFn: (answer: { verdict: Verdict; reason?: string; term?: Term }) =>
      read(
        api.requests[":machine"][":request"].reviews.$post({
          param: paramOf(addressOf(request)),
          json: { ...answer, version: accepted },
        }),
      ),
    onSuccess: () => setDenying(false),
    // It stays pending until what it led to is on the page.
    onSettled: () => queries.invalidateQueries({ queryKey: ["requests"] }),
  });
  const hasChanged = version !== accepted;
  const isHeld = hasChanged || review.isPending;
  const noDenial = isHeld || cannot.deny !== null;
  useShortcut("d", () => denyButton.current?.offsetParent && denyButton.current.click());

  return (
    <div className="stack">
      <div className="row answer">
        <ApproveButton
          face={JSON.stringify([version, tally])}
          disabled={isHeld || denying || cannot.approve !== null}
          onApprove={() => review.mutate({ verdict: "approved", term: opens ? term : undefined })}
        />
        <Button
          ref={denyButton}
          kind="danger"
          disabled={noDenial}
          aria-keyshortcuts="D"
          onClick={() => {
            review.reset();
            setDenying(true);
          }}
        >
          <X />
          Deny…
        </Button>
      </div>
      {status === "pending" && cannot.approve && (
        <p className="cannot muted">
          <Lock />
          <span>
            <strong>You cannot approve this.</strong> <Untrusted text={sentence(cannot.approve.message)} />
          </span>
        </p>
      )}
      {status === "pending" && hasChanged && (
        <Notice tone="warn" role="alert">
          <p className="row">
            {CHANGED}
            <Button compact onClick={() => setAccepted(version)}>
              I have read it
            </Button>
          </p>
        </Notice>
      )}
      {denying ? (
        <DenyDialog
          subject={subjectOf(request)}
          disabled={noDenial}
          error={
            review.error ?? (review.isPending ? null : (cannot.deny?.message ?? (hasChanged && CHANGED)))
          }
          onDeny={(reason) => review.mutate({ verdict: "denied", reason })}
          onClose={() => setDenying(false)}
        />
      ) : (
        <Failure error={review.error} />
      )}
    </div>
  );
}
