import { BoxError } from "@boxmaker/bxcore";
import { and, eq, or } from "drizzle-orm";
import { z } from "zod";
import { logNarrowing, recordAction } from "../db/actions.ts";
import type { Database } from "../db/connect.ts";
import { transactAgainIfDeadlocked } from "../db/deadlock.ts";
import { lock } from "../db/lock.ts";
import { invitations, people, removals } from "../db/people-schema.ts";
import { revokeMachinesOf, tellRevoked } from "../machines/revoke.ts";
import { withdrawApprovalsOf } from "../requests/withdraw.ts";
import type { Person, Role, World } from "../world.ts";
import { lockPerson } from "./membership.ts";

export const Email = z.email().max(200).toLowerCase();
export const PASSWORD_CHARS = { min: 12, max: 128 };

/** One change at a time across all instances, so that two admins cannot each remove the other. */
export function changePeople<Result>(
  db: Database,
  change: (tx: Database) => Promise<Result>,
): Promise<Result> {
  return transactAgainIfDeadlocked(db, async (tx) => {
    await lock(tx, "people");
    return change(tx);
  });
}

/** Asks again under the lock: a request that was waiting for it must not outlive its sender's removal. */
export function changeAsAdmin<Result>(
  db: Database,
  by: Person,
  change: (tx: Database) => Promise<Result>,
): Promise<Result> {
  return changePeople(db, async (tx) => {
    if ((await tx.$count(people, and(eq(people.id, by.id), eq(people.role, "admin")))) > 0) return change(tx);
    throw new BoxError("forbidden", "you are no longer an admin; ask one");
  });
}

export async function countAdmins(db: Database): Promise<number> {
  return db.$count(people, eq(people.role, "admin"));
}

async function personOf(tx: Database, id: string): Promise<Person> {
  const [person] = await tx.select().from(people).where(eq(people.id, id));
  if (!person) throw new BoxError("not_found", "there is no such person; they may have been removed");
  return person;
}

/** The links that they made go too, or they could let themselves back in. */
async function stepDown(tx: Database, person: Person): Promise<void> {
  if (person.role === "admin" && (await countAdmins(tx)) === 1) {
    throw new BoxError("forbidden", `${person.email} is the last admin; make someone else an admin first`);
  }
  await tx
    .delete(invitations)
    .where(or(eq(invitations.by, person.email), eq(invitations.email, person.email)));
}

export async function changeRole(world: World, by: Person, id: string, role: Role): Promise<void> {
  const changed = await changeAsAdmin(world.db, by, async (tx) => {
    const person = await personOf(tx, id);
    if (person.role === role) return undefined;
    if (role !== "admin") await stepDown(tx, person);
    await tx.update(people).set({ role }).where(eq(people.id, id));
    const detail = { from: person.role, to: role };
    await recordAction(tx, by, "role_changed", person.email, detail);
    return person.email;
  });
  if (changed) logNarrowing(world, "role_changed", changed, role);
}

export async function removePerson(world: World, by: Person, id: string): Promise<void> {
  const { email, machines } = await changeAsAdmin(world.db, by, async (tx) => {
    const person = await personOf(tx, id);
    await stepDown(tx, person);
    await lockPerson(tx, person);
    // Their sessions, passwords and device codes go with the row.
    await tx.delete(people).where(eq(people.id, id));
    await tx.insert(removals).values({ email: person.email }).onConflictDoNothing();
    await recordAction(tx, by, "person_removed", person.email);
    await withdrawApprovalsOf(tx, person.email);
    return { email: person.email, machines: await revokeMachinesOf(tx, by, person.email) };
  });
  logNarrowing(world, "person_removed", email);
  tellRevoked(world, machines);
}
