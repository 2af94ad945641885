import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog, DialogActions } from "./dialog.tsx";
import { Form } from "./form.tsx";
import { Failure } from "./notice.tsx";

interface Props {
  readonly title: ReactNode;
  /** The word on the button. */
  readonly verb: string;
  readonly danger?: boolean;
  /** The dialog closes once this is done, and shows why if it fails. */
  readonly act: (field: (name: string) => string) => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Confirm({ title, verb, danger, act, onClose, children }: Props): ReactNode {
  const { mutate, error, isPending } = useMutation({ mutationFn: act, onSuccess: onClose });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={(field) => mutate(field)}>
        {children}
        <Failure error={error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" kind={danger ? "danger" : "primary"} disabled={isPending}>
            {verb}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
