import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { ApiError, callUntyped } from "../../api/client.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Field } from "../../design/field.tsx";
import { Form } from "../../design/form.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { Frame } from "./frame.tsx";

const MAX_CODE_CHARS = 32;
const BAD_CODE = "That code is wrong, used or too old. Run the command again for a new one.";

async function answer(userCode: string, verb: "approve" | "deny"): Promise<void> {
  // Looking a code up binds it to this person, so that too waits for their press.
  await callUntyped(`/api/auth/device?${new URLSearchParams({ user_code: userCode })}`);
  await callUntyped(`/api/auth/device/${verb}`, { userCode });
}

function Confirm({ code, onOther }: { readonly code: string; readonly onOther: () => void }): ReactNode {
  const { email, role } = useSession();
  const { mutate, variables, error, isPending, isSuccess } = useMutation({
    mutationFn: (verb: "approve" | "deny") => answer(code, verb),
  });
  if (isSuccess) {
    return (
      <>
        <Notice tone={variables === "approve" ? "good" : "neutral"} role="status">
          {variables === "approve"
            ? "Approved. Go back to your terminal."
            : "Refused. That terminal was given nothing."}
        </Notice>
        <Link to="/">Go to Requests</Link>
      </>
    );
  }
  const isBadCode = error instanceof ApiError && error.status === 400;
  return (
    <>
      <p className="device-code">
        <Untrusted mono text={code} />
      </p>
      <p>
        For ten minutes, the terminal that shows this code could enrol a machine
        {role === "admin" && " and publish the team's policy"} as{" "}
        <strong>
          <Untrusted text={email} />
        </strong>
        .
      </p>
      <Notice tone="warn">
        Approve only if you have just run <code>bx</code> yourself and it shows the same code. If someone sent
        you this link, refuse.
      </Notice>
      <Failure error={isBadCode ? BAD_CODE : error} />
      <div className="stack">
        <Button kind="primary" disabled={isPending} onClick={() => mutate("approve")}>
          Approve this terminal
        </Button>
        <Button disabled={isPending} onClick={() => mutate("deny")}>
          Refuse
        </Button>
        {isBadCode && (
          <Button kind="quiet" onClick={onOther}>
            Enter another code
          </Button>
        )}
      </div>
    </>
  );
}

export function DevicePage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const code = search.get("user_code")?.slice(0, MAX_CODE_CHARS);
  return (
    <Frame title="Sign in a terminal">
      {code ? (
        <Confirm key={code} code={code} onOther={() => setSearch({})} />
      ) : (
        <Form onSubmit={(field) => setSearch({ user_code: field("code").trim().toUpperCase() })}>
          <Field
            label="Code"
            name="code"
            className="mono"
            hint="As your terminal shows it."
            autoComplete="off"
            required
            autoFocus
          />
          <Button kind="primary" type="submit">
            Continue
          </Button>
        </Form>
      )}
    </Frame>
  );
}
