import { and, desc, eq, inArray } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { invitations, people, removals } from "../db/people-schema.ts";
import { actions } from "../db/schema.ts";
import type { Role } from "../world.ts";
import { unexpired } from "./invitations.ts";
import { Email } from "./members.ts";

export interface Oidc {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Anyone with a verified address at one of these may join as a viewer. */
  readonly domains: readonly string[];
}

async function awaitsResuming(db: Database): Promise<boolean> {
  const [last] = await db
    .select({ action: actions.action })
    .from(actions)
    .where(inArray(actions.action, ["database_restored", "team_resumed"]))
    .orderBy(desc(actions.id))
    .limit(1);
  return last?.action === "database_restored";
}

export async function admissionOf(
  db: Database,
  domains: readonly string[],
  email: string,
): Promise<{ role: Role } | { refusal: "not_invited" | "restored" }> {
  const [invited] = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.email, email), eq(invitations.kind, "invitation"), unexpired));
  if (invited) return { role: invited.role };
  const isListed = domains.some((domain) => email.endsWith(`@${domain}`));
  if (!isListed || (await db.$count(removals, eq(removals.email, email))) > 0)
    return { refusal: "not_invited" };
  // A backup knows nothing of someone who joined and was removed after it.
  return (await awaitsResuming(db)) ? { refusal: "restored" } : { role: "viewer" };
}

/** Why a provider's word is not enough, as the `error` that the sign-in page is sent. `id` is set for a member. */
export async function refusalOf(
  db: Database,
  domains: readonly string[],
  claimed: { id?: string; email?: string; emailVerified?: boolean },
): Promise<string | null> {
  const { data: email } = Email.safeParse(claimed.email);
  if (!email || claimed.emailVerified !== true) return "email_not_verified";
  if (claimed.id === undefined) {
    const admission = await admissionOf(db, domains, email);
    return "refusal" in admission ? admission.refusal : null;
  }
  const same = await db.$count(people, and(eq(people.id, claimed.id), eq(people.email, email)));
  return same > 0 ? null : "email_changed";
}
