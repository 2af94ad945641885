import { BoxError, messageOf } from "@boxmaker/bxcore";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import { migrate } from "./migrate.ts";
import { isVerified } from "./tls.ts";

const MAX_CONNECTIONS = 10;
const CONNECT_SECONDS = 5;
const RETRY_SECONDS = 0.25;
const CLOSE_SECONDS = 5;
/** An instance that vanishes inside a transaction holds its machine's row for this long at most. */
const IDLE_TRANSACTION_MS = 30_000;

/** Postgres or PGlite, or a transaction in either. The two differ on what `execute` returns, so nothing reads that. */
export type Database = PgDatabase<PgQueryResultHKT>;

/** Connects, and brings the tables up to date. */
export async function connectDatabase(url: string, ca?: string): Promise<{ db: Database } & AsyncDisposable> {
  const [{ default: postgres }, { drizzle }] = await Promise.all([
    import("postgres"),
    import("drizzle-orm/postgres-js"),
  ]);
  const client = postgres(url, {
    ...(ca && isVerified(url) && { ssl: { ca } }),
    max: MAX_CONNECTIONS,
    connect_timeout: CONNECT_SECONDS,
    // The driver's own wait grows to 20 s, and it fails every query meanwhile, also once Postgres is back.
    backoff: RETRY_SECONDS,
    // Notices would go to standard output, among the log's lines.
    onnotice: () => {},
    connection: { TimeZone: "UTC", idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS },
  });
  const close = (): Promise<void> => client.end({ timeout: CLOSE_SECONDS });
  const db = drizzle(client);
  try {
    await migrate(db);
  } catch (error) {
    await close();
    if (error instanceof BoxError) throw error;
    throw new BoxError(
      "service_unavailable",
      `cannot use the database: ${messageOf(driverErrorOf(error))}; see docs/runbook.md#the-console-cannot-use-its-database`,
      { cause: driverErrorOf(error) },
    );
  }
  return { db, [Symbol.asyncDispose]: close };
}

/** drizzle's own error quotes the query and every value in it, which belong in no log or reply. */
export function driverErrorOf(error: unknown): unknown {
  return error instanceof Error && "params" in error ? error.cause : error;
}
