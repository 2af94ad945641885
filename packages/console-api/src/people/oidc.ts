import { and, eq } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { invitations, people, removals } from "../db/people-schema.ts";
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

/** Null for someone who may not join. */
export async function newcomersRole(
  db: Database,
  domains: readonly string[],
  email: string,
): Promise<Role | null> {
  const [invited] = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.email, email), eq(invitations.kind, "invitation"), unexpired));
  if (invited) return invited.role;
  if (!domains.some((domain) => email.endsWith(`@${domain}`))) return null;
  return (await db.$count(removals, eq(removals.email, email))) > 0 ? null : "viewer";
}

/** Why a provider's word is not enough, as the `error` that the sign-in page is sent. `id` is set for a member. */
export async function refusalOf(
  db: Database,
  domains: readonly string[],
  claimed: { id?: string; email?: string; emailVerified?: boolean },
): Promise<string | null> {
  const { data: email } = Email.safeParse(claimed.email);
  if (!email || claimed.emailVerified !== true) return "email_not_verified";
  if (claimed.id === undefined) return (await newcomersRole(db, domains, email)) ? null : "not_invited";
  const same = await db.$count(people, and(eq(people.id, claimed.id), eq(people.email, email)));
  return same > 0 ? null : "email_changed";
}
