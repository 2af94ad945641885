import { BoxError } from "@boxmaker/bxcore";
import { hashPassword } from "better-auth/crypto";
import { eq } from "drizzle-orm";
import { logNarrowing, recordAction } from "../db/actions.ts";
import type { Database } from "../db/connect.ts";
import { accounts, deviceCodes, invitations, people, removals, sessions } from "../db/people-schema.ts";
import type { Role, World } from "../world.ts";
import { invitationOf } from "./invitations.ts";
import { changePeople } from "./members.ts";

interface Joining {
  readonly token: string;
  readonly name: string;
  readonly password: string;
  /** Read only with a set-up link: every other link names its own. */
  readonly email?: string;
}

export async function join(world: World, joining: Joining): Promise<{ email: string; role: Role }> {
  const { db } = world;
  // Hashing is slow, so it is neither done for a stranger nor under the lock.
  await invitationOf(db, joining.token);
  const password = await hashPassword(joining.password);
  const { isRecovery, ...joined } = await changePeople(db, async (tx) => {
    const { kind, role, by, ...invitation } = await invitationOf(tx, joining.token);
    const email = invitation.email ?? joining.email;
    if (!email) throw new BoxError("invalid_request", "email: the first admin must give an address");
    const [known] = await tx.select().from(people).where(eq(people.email, email));
    const id = known?.id ?? crypto.randomUUID();
    const profile = { name: joining.name, role, emailVerified: true, held: false };
    await tx
      .insert(people)
      .values({ id, email, ...profile })
      .onConflictDoUpdate({ target: people.id, set: profile });
    // Whoever held the account before a recovery must not keep a way in.
    for (const table of [sessions, accounts, deviceCodes]) await tx.delete(table).where(eq(table.userId, id));
    await tx
      .insert(accounts)
      .values({ id: crypto.randomUUID(), userId: id, providerId: "credential", accountId: id, password });
    await spendInvitation(tx, email);
    if (role === "admin") await tx.delete(invitations).where(eq(invitations.kind, "setup"));
    await recordAction(tx, { email }, "person_joined", email, { role, kind, from: by });
    return { email, role, isRecovery: known !== undefined };
  });
  if (isRecovery) logNarrowing(world, "password_changed", joined.email, joined.role);
  return joined;
}

export async function spendInvitation(db: Database, email: string): Promise<void> {
  await db.delete(invitations).where(eq(invitations.email, email));
  await db.delete(removals).where(eq(removals.email, email));
}
