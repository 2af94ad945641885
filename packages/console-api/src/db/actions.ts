import type { Person } from "../world.ts";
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
