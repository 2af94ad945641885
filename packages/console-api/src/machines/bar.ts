// An admin's revocation holds for the home, until an admin lifts it.
import { BoxError } from "@boxmaker/bxcore";
import { and, eq } from "drizzle-orm";
import { recordAction } from "../db/actions.ts";
import type { Database } from "../db/connect.ts";
import { machines } from "../db/schema.ts";
import type { Person, World } from "../world.ts";
import { lockMachine } from "./row.ts";

export async function refuseBarred(tx: Database, home: string): Promise<void> {
  const [barred] = await tx
    .select({ id: machines.id })
    .from(machines)
    .where(and(eq(machines.home, home), eq(machines.barred, true)))
    .limit(1);
  if (barred)
    throw new BoxError(
      "forbidden",
      `an admin revoked this machine, as ${barred.id}; ask one to readmit it, see docs/runbook.md#machine-revoked`,
    );
}

/** Lets its home enrol again. The old id stays revoked. */
export async function readmit(world: World, person: Person, id: string): Promise<void> {
  await world.db.transaction(async (tx) => {
    const { name, barred } = await lockMachine(tx, id);
    if (!barred) return;
    await tx.update(machines).set({ barred: false }).where(eq(machines.id, id));
    await recordAction(tx, person, "machine_readmitted", id, { name });
  });
  world.wire.announce("machines");
}
