import { BoxError } from "@boxmaker/bxcore";
import { and, eq, isNull } from "drizzle-orm";
import { logNarrowing, recordAction } from "../db/actions.ts";
import type { Database } from "../db/connect.ts";
import { machines, reviews } from "../db/schema.ts";
import type { Person, World } from "../world.ts";
import { lockMachine, type Machine } from "./row.ts";

/** Revoking one that is already revoked changes nothing. */
export async function revokeMachine(world: World, person: Person, id: string): Promise<void> {
  await world.db.transaction(async (tx) => {
    const machine = await lockMachine(tx, id);
    if (person.role !== "admin" && person.email !== machine.owner)
      throw new BoxError("forbidden", "only an admin or its owner can revoke a machine; ask one of them");
    await revokeLocked(tx, person, machine, "asked");
  });
  logNarrowing(world, "machine_revoked", id);
  tellRevoked(world, [id]);
}

/** For the transaction that removes a person. Give the ids to `tellRevoked` once it has committed. */
export async function revokeMachinesOf(
  tx: Database,
  by: Pick<Person, "email">,
  owner: string,
): Promise<string[]> {
  const owned = await tx
    .select()
    .from(machines)
    .where(and(eq(machines.owner, owner), isNull(machines.revoked)))
    .orderBy(machines.id)
    .for("update");
  for (const machine of owned) await revokeLocked(tx, by, machine, "owner removed");
  return owned.map(({ id }) => id);
}

/** Woken, a machine learns of it at once. */
export function tellRevoked({ wire }: Pick<World, "wire">, ids: readonly string[]): void {
  for (const id of ids) wire.wake(id);
  wire.announce("machines");
  wire.announce("requests");
}

export async function revokeLocked(
  tx: Database,
  by: Pick<Person, "email">,
  { id, name, owner, revoked }: Machine,
  why: "asked" | "owner removed" | "enrolled again",
): Promise<void> {
  if (revoked) return;
  const barred = why === "asked" && by.email !== owner;
  await tx.update(machines).set({ revoked: new Date(), barred }).where(eq(machines.id, id));
  await tx
    .update(reviews)
    .set({ state: "refused", refusal: "machine_revoked" })
    .where(and(eq(reviews.machine, id), eq(reviews.state, "sent")));
  await recordAction(tx, by, "machine_revoked", id, { name, why });
}
