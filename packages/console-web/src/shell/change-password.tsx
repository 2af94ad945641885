import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { callUntyped } from "../api/client.ts";
import { Button } from "../design/button.tsx";
import { Confirm } from "../design/confirm.tsx";
import { Dialog, DialogActions } from "../design/dialog.tsx";
import { Field } from "../design/field.tsx";
import { NewPassword } from "../design/new-password.tsx";

export function ChangePassword(): ReactNode {
  const [asking, setAsking] = useState(false);
  const [changed, setChanged] = useState(false);
  async function change(field: (name: string) => string): Promise<void> {
    await callUntyped("/api/auth/change-password", {
      currentPassword: field("current"),
      newPassword: field("password"),
    });
    setChanged(true);
  }
  return (
    <>
      <Button
        kind="quiet"
        compact
        aria-label="Change password"
        title="Change password"
        onClick={() => setAsking(true)}
      >
        <KeyRound />
      </Button>
      {asking && (
        <Confirm title="Change your password" verb="Change" act={change} onClose={() => setAsking(false)}>
          <p className="muted">If you use only single sign-on, you have no password here.</p>
          <Field
            label="Current password"
            name="current"
            type="password"
            autoComplete="current-password"
            required
          />
          <NewPassword label="New password" />
        </Confirm>
      )}
      {changed && !asking && (
        <Dialog title="Your password has changed" onClose={() => setChanged(false)}>
          <p>Your other browsers are signed out.</p>
          <DialogActions>
            <Button kind="primary" onClick={() => setChanged(false)}>
              Done
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
