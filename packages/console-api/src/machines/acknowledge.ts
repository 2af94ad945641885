import { eq } from "drizzle-orm";
import { recordAction } from "../db/actions.ts";
import { machines } from "../db/schema.ts";
import type { Person, World } from "../world.ts";
import { lockMachine } from "./row.ts";

/** Clears a machine's alarm. The record of actions keeps what it said. */
export async function acknowledgeAlarm(world: World, person: Person, id: string): Promise<void> {
  await world.db.transaction(async (tx) => {
    const { name, alarm } = await lockMachine(tx, id);
    if (!alarm) return;
    await tx.update(machines).set({ alarm: null }).where(eq(machines.id, id));
    await recordAction(tx, person, "alarm_acknowledged", id, { name, alarm });
  });
  world.wire.announce("machines");
}
