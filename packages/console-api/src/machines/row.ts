import { BoxError } from "@boxmaker/bxcore";
import { eq } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { machines } from "../db/schema.ts";

export type Machine = typeof machines.$inferSelect;

/** Whatever changes a machine, its position, its requests or their reviews takes this lock first. */
export async function lockMachine(tx: Database, id: string): Promise<Machine> {
  const [machine] = await tx.select().from(machines).where(eq(machines.id, id)).for("update");
  if (!machine) throw new BoxError("not_found", `the console has no machine ${id}`);
  return machine;
}

/** The same, for a machine that is speaking. A revocation that has committed is seen by every later message. */
export async function lockEnrolled(tx: Database, id: string): Promise<Machine> {
  const machine = await lockMachine(tx, id).catch((error: unknown) => {
    if (!(error instanceof BoxError)) throw error;
    throw new BoxError(
      "not_enrolled",
      "the console does not know this machine; enrol it again with bx login",
    );
  });
  if (machine.revoked)
    throw new BoxError(
      "machine_revoked",
      "this machine was revoked at the console; ask an admin why, and then enrol it again with bx login",
    );
  if (machine.held)
    throw new BoxError(
      "service_unavailable",
      "the console was restored from a backup and is not yet resumed; see docs/runbook.md#the-console-was-restored",
    );
  return machine;
}
