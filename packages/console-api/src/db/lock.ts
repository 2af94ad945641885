import { sql } from "drizzle-orm";
import type { Database } from "./connect.ts";

/** Waits until no other transaction, on any instance, holds this name. It is held until `tx` ends. */
export async function lock(tx: Database, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`boxmaker ${name}`}, 0))`);
}
