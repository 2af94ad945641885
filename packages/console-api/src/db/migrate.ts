import { BoxError } from "@boxmaker/bxcore";
import { sql } from "drizzle-orm";
import { integer, pgTable, text } from "drizzle-orm/pg-core";
import type { Database } from "./connect.ts";
import { lock } from "./lock.ts";
import MIGRATIONS from "./migrations.json" with { type: "json" };

const applied = pgTable("migrations", { number: integer().primaryKey(), sha256: text().notNull() });

/** All or nothing. Of two instances that start together, the second waits and then finds nothing to do. */
export async function migrate(db: Database): Promise<void> {
  await db.transaction(async (tx) => {
    await lock(tx, "migrations");
    await tx.execute(
      sql`create table if not exists migrations (number integer primary key, sha256 text not null)`,
    );
    const done = await tx.select().from(applied);
    if (done.some(({ number, sha256 }) => MIGRATIONS[number]?.sha256 !== sha256))
      throw new BoxError(
        "config_invalid",
        "the database was migrated by a newer or different console-api; run that version, see docs/runbook.md#the-console-cannot-use-its-database",
      );
    for (const [number, { sha256, statements }] of MIGRATIONS.entries()) {
      if (number < done.length) continue;
      for (const statement of statements) await tx.execute(sql.raw(statement));
      await tx.insert(applied).values({ number, sha256 });
    }
  });
}
