import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { metaQuery } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Field } from "../../design/field.tsx";
import { Form } from "../../design/form.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { Loaded } from "../../design/states.tsx";
import { Frame } from "./frame.tsx";
import { ownPath, signInByOidc, signInByPassword } from "./sign-in.ts";

/** Anyone can write a link to this page, so only our own words are shown for its `error`. */
const REFUSALS = new Map([
  ["not_invited", "That address is not in this team. Ask an admin for an invitation."],
  ["restored", "The console was restored from a backup. Sign in once an admin has resumed it."],
  ["email_not_verified", "Your provider has not verified your email address. Verify it there first."],
  ["email_changed", "Your provider now gives another address for you. Ask an admin to invite that one."],
]);
const OTHER_REFUSAL = "Single sign-on did not finish. Try again, or ask an admin to read the console's log.";

function TeamSignIn({ oidc }: { readonly oidc: boolean }): ReactNode {
  const [search] = useSearchParams();
  const next = ownPath(search.get("next"));
  const refusal = search.get("error");
  const signIn = useMutation({ mutationFn: (go: () => Promise<void>) => go() });
  return (
    <>
      <Form
        onSubmit={(field) => signIn.mutate(() => signInByPassword(field("email"), field("password"), next))}
      >
        <Field label="Email" name="email" type="email" autoComplete="username" required autoFocus />
        <Field label="Password" name="password" type="password" autoComplete="current-password" required />
        <Failure error={signIn.isIdle && refusal ? (REFUSALS.get(refusal) ?? OTHER_REFUSAL) : signIn.error} />
        <Button kind="primary" type="submit" disabled={signIn.isPending}>
          Sign in
        </Button>
        {oidc && (
          <Button disabled={signIn.isPending} onClick={() => signIn.mutate(() => signInByOidc(next))}>
            Use single sign-on
          </Button>
        )}
      </Form>
      <p className="muted small">No account, or forgotten your password? Ask an admin for an invitation.</p>
    </>
  );
}

export function SignInPage(): ReactNode {
  return (
    <Frame title="Sign in">
      <Loaded query={useQuery(metaQuery)} what="the ways to sign in">
        {({ methods, setup_pending }) =>
          methods.includes("link") ? (
            <p>
              Run <code>bx console</code> in a terminal, and open the link that it prints.
            </p>
          ) : (
            <>
              {setup_pending && (
                <Notice>
                  This console has no admin yet. Open the set-up link that it printed when it started.
                </Notice>
              )}
              <TeamSignIn oidc={methods.includes("oidc")} />
            </>
          )
        }
      </Loaded>
    </Frame>
  );
}
