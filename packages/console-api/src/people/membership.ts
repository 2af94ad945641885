import { BoxError } from "@boxmaker/bxcore";
import { eq } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { lock } from "../db/lock.ts";
import { removals } from "../db/people-schema.ts";
import type { Person } from "../world.ts";

/** It comes before the lock on any machine. */
export function lockPerson(tx: Database, { email }: Pick<Person, "email">): Promise<void> {
  return lock(tx, `person ${email}`);
}

/** Either a removal finds what `tx` leaves behind, or `tx` finds the removal. */
export async function stayMember(tx: Database, person: Pick<Person, "email">): Promise<void> {
  await lockPerson(tx, person);
  if ((await tx.$count(removals, eq(removals.email, person.email))) > 0)
    throw new BoxError("forbidden", "you have been removed from the team; ask an admin for an invitation");
}
