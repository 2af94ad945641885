import { hash, randomBytes } from "node:crypto";
import { BoxError } from "@boxmaker/bxcore";
import { and, eq, gt, sql } from "drizzle-orm";
import { recordAction } from "../db/actions.ts";
import type { Database } from "../db/connect.ts";
import { invitations, people } from "../db/people-schema.ts";
import type { Person, Role } from "../world.ts";
import { changeAsAdmin, changePeople, countAdmins } from "./members.ts";

const HOUR_MS = 60 * 60 * 1000;
const LIFE_MS = { setup: 24 * HOUR_MS, invitation: 7 * 24 * HOUR_MS, recovery: HOUR_MS };
/** Whoever runs the service, who has no account. */
export const OPERATOR = "operator";

export type Invitation = typeof invitations.$inferSelect;
export interface Link {
  readonly id: string;
  readonly link: string;
  readonly expires: string;
}

export const unexpired = gt(invitations.expiresAt, sql`now()`);

/** It replaces any earlier link for the same address. The token is in the fragment, which no server's log sees. */
async function issue(
  db: Database,
  url: string,
  terms: Pick<Invitation, "kind" | "email" | "role" | "by">,
): Promise<Link> {
  const token = randomBytes(32).toString("base64url");
  const expiresAt = new Date(Date.now() + LIFE_MS[terms.kind]);
  const row = { ...terms, id: crypto.randomUUID(), sha256: hash("sha256", token), expiresAt };
  await db.insert(invitations).values(row).onConflictDoUpdate({ target: invitations.email, set: row });
  return { id: row.id, link: `${url}/join#${token}`, expires: expiresAt.toISOString() };
}

/** Null once there is an admin. Each instance makes its own, and the first that is used ends them all. */
export function setupLink(db: Database, url: string): Promise<Link | null> {
  return changePeople(db, async (tx) =>
    (await countAdmins(tx)) > 0
      ? null
      : issue(tx, url, { kind: "setup", email: null, role: "admin", by: OPERATOR }),
  );
}

/** Its holder becomes the admin of this address, with a new password. */
export function recoveryLink(db: Database, url: string, email: string): Promise<Link> {
  return changePeople(db, async (tx) => {
    await recordAction(tx, { email: OPERATOR }, "recovery_link_made", email);
    return issue(tx, url, { kind: "recovery", email, role: "admin", by: OPERATOR });
  });
}

export function invite(
  db: Database,
  url: string,
  by: Person,
  { email, role }: { email: string; role: Role },
): Promise<Link> {
  return changeAsAdmin(db, by, async (tx) => {
    if ((await tx.$count(people, eq(people.email, email))) > 0) {
      throw new BoxError("invalid_request", `${email} is already in the team; change their role instead`);
    }
    await recordAction(tx, by, "person_invited", email, { role });
    return issue(tx, url, { kind: "invitation", email, role, by: by.email });
  });
}

export function withdraw(db: Database, by: Person, id: string): Promise<void> {
  return changeAsAdmin(db, by, async (tx) => {
    const [gone] = await tx.delete(invitations).where(eq(invitations.id, id)).returning();
    if (!gone) throw new BoxError("not_found", "there is no such invitation; it may have been used");
    const subject = gone.email ?? gone.kind;
    await recordAction(tx, by, "invitation_withdrawn", subject);
  });
}

export async function invitationOf(db: Database, token: string): Promise<Invitation> {
  const [found] = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.sha256, hash("sha256", token)), unexpired));
  if (found) return found;
  throw new BoxError("not_found", "this link has been used, withdrawn or has expired; ask for a new one");
}
