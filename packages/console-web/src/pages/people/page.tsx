import { Lock, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSession } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Page } from "../../design/page.tsx";
import { Empty } from "../../design/states.tsx";
import { Invitations } from "./invitations.tsx";
import { Invite } from "./invite.tsx";
import { Members } from "./members.tsx";
import { ActionRecord } from "./record.tsx";

export function PeoplePage(): ReactNode {
  const { role, local } = useSession();
  const [inviting, setInviting] = useState(false);
  if (local || role !== "admin") {
    return (
      <Page title="People">
        <Empty
          icon={Lock}
          title={local ? "This console has one person: you" : "Only an admin can manage people"}
        >
          {local
            ? "A team's console has members, roles and invitations."
            : `Your role is ${role}. An admin can change it.`}
        </Empty>
      </Page>
    );
  }
  const actions = (
    <Button kind="primary" onClick={() => setInviting(true)}>
      <UserPlus />
      Invite
    </Button>
  );
  return (
    <Page title="People" lead="Who can sign in, what they may do, and what they did." actions={actions}>
      <Members />
      <Invitations />
      <ActionRecord />
      {inviting && <Invite onClose={() => setInviting(false)} />}
    </Page>
  );
}
