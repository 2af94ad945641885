import type { ReactNode } from "react";
import { Button } from "../../design/button.tsx";
import { Dialog, DialogActions } from "../../design/dialog.tsx";
import { Field } from "../../design/field.tsx";
import { Form } from "../../design/form.tsx";
import { Failure } from "../../design/notice.tsx";
import { Untrusted } from "../../design/untrusted.tsx";

const MAX_REASON_CHARS = 2000;

interface Props {
  readonly subject: string;
  readonly disabled: boolean;
  readonly error: unknown;
  readonly onDeny: (reason: string) => void;
  readonly onClose: () => void;
}

/** It stays open when the request closes under it, or the rest of a sentence would be taken as shortcuts. */
export function DenyDialog({ subject, disabled, error, onDeny, onClose }: Props): ReactNode {
  const title = (
    <>
      Deny <Untrusted mono text={subject} />
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={(field) => disabled || onDeny(field("reason").trim())}>
        <Field
          as="textarea"
          label="Reason"
          name="reason"
          hint="It goes on the record, and the agent may read it."
          rows={3}
          required
          maxLength={MAX_REASON_CHARS}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key === "Enter" && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
          }}
        />
        <Failure error={error} />
        <DialogActions>
          <Button kind="danger" type="submit" disabled={disabled} aria-keyshortcuts="Control+Enter">
            Deny
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
