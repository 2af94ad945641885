import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { api, type Reply, read } from "../../api/client.ts";
import { metaQuery } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Field } from "../../design/field.tsx";
import { Form } from "../../design/form.tsx";
import { NewPassword } from "../../design/new-password.tsx";
import { Failure } from "../../design/notice.tsx";
import { Loading } from "../../design/states.tsx";
import { Frame } from "./frame.tsx";
import { signInByOidc, signInByPassword } from "./sign-in.ts";

type Terms = Reply<typeof api.join.check.$post>;

const MAX_NAME_CHARS = 100;
const TITLES: Record<Terms["kind"], string> = {
  setup: "Set up this console",
  invitation: "Join the team",
  recovery: "Recover your account",
};

function Joining({ token, terms }: { readonly token: string; readonly terms: Terms }): ReactNode {
  const { data: meta } = useQuery(metaQuery);
  const join = useMutation({
    async mutationFn(given: { name: string; email: string; password: string }) {
      const { email } = await read(api.join.$post({ json: { ...given, token } }));
      // The link is spent by now, so what is left to try is the sign-in page.
      await signInByPassword(email, given.password, "/").catch(() => location.replace("/sign-in"));
    },
  });
  const oidc = useMutation({ mutationFn: () => signInByOidc("/") });
  return (
    <Form
      onSubmit={(field) =>
        join.mutate({ name: field("name"), email: field("email"), password: field("password") })
      }
    >
      <p className="muted">
        You will be {terms.role === "admin" ? "an" : "a"} <strong>{terms.role}</strong>. This link works once.
      </p>
      <Field
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        required
        defaultValue={terms.email ?? ""}
        readOnly={terms.email !== null}
      />
      <Field label="Name" name="name" autoComplete="name" required maxLength={MAX_NAME_CHARS} />
      <NewPassword label="Password" />
      <Failure error={join.error ?? oidc.error} />
      <Button kind="primary" type="submit" disabled={join.isPending || join.isSuccess}>
        Save and sign in
      </Button>
      {terms.kind === "invitation" && meta?.methods.includes("oidc") && (
        <Button onClick={() => oidc.mutate()}>Use single sign-on instead</Button>
      )}
    </Form>
  );
}

export function JoinPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const { data: terms, error } = useQuery({
    queryKey: ["join", token],
    queryFn: () => read(api.join.check.$post({ json: { token } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (terms) {
    return (
      <Frame title={TITLES[terms.kind]}>
        <Joining key={token} token={token} terms={terms} />
      </Frame>
    );
  }
  return (
    <Frame title={TITLES.invitation}>
      {error ? <Failure error={error} /> : <Loading what="your link" />}
      {error && <Link to="/sign-in">Go to sign-in</Link>}
    </Frame>
  );
}
