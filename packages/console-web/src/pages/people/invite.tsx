import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, read } from "../../api/client.ts";
import type { Role } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Copyable } from "../../design/copyable.tsx";
import { Dialog, DialogActions } from "../../design/dialog.tsx";
import { Field } from "../../design/field.tsx";
import { Form } from "../../design/form.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { exactTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { thenRefresh } from "./change.ts";
import { RoleField } from "./role-field.tsx";

export function Invite({ onClose }: { readonly onClose: () => void }): ReactNode {
  const invite = useMutation({
    mutationFn: (json: { email: string; role: Role }) => thenRefresh(read(api.invitations.$post({ json }))),
    gcTime: 0,
  });
  if (invite.isSuccess) {
    return (
      <Dialog key="link" title="Pass this link on" onClose={onClose}>
        <p>
          No mail is sent. Whoever opens it first joins as <Untrusted text={invite.variables.email} />, with
          the role {invite.variables.role}. It works until {exactTime(invite.data.expires)}.
        </p>
        <Copyable what="the link" text={invite.data.link} />
        <Notice tone="warn">It is shown only now.</Notice>
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
        </DialogActions>
      </Dialog>
    );
  }
  return (
    <Dialog title="Invite someone" onClose={onClose}>
      <Form
        onSubmit={(field) => invite.mutate({ email: field("email").trim(), role: field("role") as Role })}
      >
        <Field name="email" label="Email" type="email" autoComplete="off" required />
        <RoleField initial="viewer" />
        <Failure error={invite.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" kind="primary" disabled={invite.isPending}>
            Make the link
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
