import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { callUntyped } from "../api/client.ts";
import { useSession } from "../api/session.ts";
import { Button } from "../design/button.tsx";
import { Failure } from "../design/notice.tsx";
import { Untrusted } from "../design/untrusted.tsx";
import { ChangePassword } from "./change-password.tsx";

export function Account(): ReactNode {
  const { email, role, local } = useSession();
  const signOut = useMutation({
    mutationFn: () => callUntyped("/api/auth/sign-out", {}),
    // A new document, so that nothing which this person was shown stays in memory.
    onSuccess: () => location.assign("/sign-in"),
  });
  return (
    <div className="account">
      <div className="account-name" title={email}>
        <Untrusted text={email} />
        <div className="muted">{local ? "this machine" : role}</div>
      </div>
      {!local && <ChangePassword />}
      {!local && (
        <Button kind="quiet" compact aria-label="Sign out" title="Sign out" onClick={() => signOut.mutate()}>
          <LogOut />
        </Button>
      )}
      <Failure error={signOut.error} />
    </div>
  );
}
