import type { Person, World } from "../world.ts";
import type { Database } from "./connect.ts";
import { actions } from "./schema.ts";
import { storable } from "./storable.ts";

/** Give it the transaction that does the thing, so that there is never one without the other. */
export async function recordAction(
  tx: Database,
  person: Pick<Person, "email">,
  action: string,
  subject: string,
  detail: Record<string, unknown> = {},
): Promise<void> {
  await tx.insert(actions).values(storable({ by: person.email, action, subject, detail }));
}

/** What a restore would undo also goes to the service's log, which outlives the database. */
export function logNarrowing(
  { log }: Pick<World, "log">,
  action: "machine_revoked" | "person_removed" | "role_changed" | "password_changed",
  subject: string,
  role?: string,
): void {
  log.warn({ action, subject, role }, "access changed");
}
