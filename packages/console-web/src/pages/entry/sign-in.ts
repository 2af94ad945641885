import { callUntyped } from "../../api/client.ts";
import { ensurePass } from "../../api/pass.ts";

/** A path of this console, whatever the link asked for. */
export function ownPath(asked: string | null): string {
  const url = URL.parse(asked ?? "/", location.origin);
  return url?.origin === location.origin && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}

/** It ends in a new document, so nothing of an earlier person's stays in memory. */
export async function signInByPassword(email: string, password: string, next: string): Promise<void> {
  ensurePass();
  await callUntyped("/api/auth/sign-in/email", { email, password });
  location.replace(next);
}

export async function signInByOidc(next: string): Promise<void> {
  ensurePass();
  const { url } = await callUntyped<{ url: string }>("/api/auth/sign-in/social", {
    provider: "oidc",
    callbackURL: next,
  });
  location.assign(url);
}
