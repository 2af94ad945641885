// A bundle has no folder of SQL beside it, so the code imports the migrations as one JSON file.
import { writeFileSync } from "node:fs";
import { readMigrationFiles } from "drizzle-orm/migrator";

const packed = readMigrationFiles({ migrationsFolder: "migrations" }).map(({ hash, sql }) => ({
  sha256: hash,
  statements: sql.map((statement) => statement.trim()),
}));
writeFileSync("src/db/migrations.json", `${JSON.stringify(packed, null, 2)}\n`);
