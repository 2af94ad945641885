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

/** The server's own defaults may be others, and the locks and the reading of times depend on these. */
const SESSION = {
  TimeZone: "UTC",
  DateStyle: "ISO",
  default_transaction_isolation: "read committed",
  idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
} as const;

/**
 * Connects, and brings the tables up to date. After that a query gets `querySeconds`, if given: without a limit, a
 * server that goes silent holds each connection for the quarter of an hour that TCP takes to notice.
 */
export async function connectDatabase(
  url: string,
  ca?: string,
  querySeconds: number = 0,
): Promise<{ db: Database } & AsyncDisposable> {
  const [{ default: postgres }, { drizzle }] = await Promise.all([
    import("postgres"),
    import("drizzle-orm/postgres-js"),
  ]);
  const options = {
    ...(ca && isVerified(url) && { ssl: { ca } }),
    max: MAX_CONNECTIONS,
    connect_timeout: CONNECT_SECONDS,
    // The driver's own wait grows to 20 s, and it fails every query meanwhile, also once Postgres is back.
    backoff: RETRY_SECONDS,
    // Notices would go to standard output, among the log's lines.
    onnotice: () => {},
    connection: SESSION,
  };
  const migrating = postgres(url, { ...options, max: 1 });
  try {
    const [{ server_encoding: encoding } = {}] = await migrating`show server_encoding`;
    // Any other refuses some character, and the batch that held it would wait for ever.
    if (encoding !== "UTF8" && encoding !== "SQL_ASCII")
      throw new Error(`its encoding is ${encoding}; restore it into one made with createdb -E UTF8`);
    await migrate(drizzle(migrating));
  } catch (error) {
    if (error instanceof BoxError) throw error;
    throw new BoxError(
      "service_unavailable",
      `cannot use the database: ${messageOf(driverErrorOf(error))}; see docs/runbook.md#the-console-cannot-use-its-database`,
      { cause: driverErrorOf(error) },
    );
  } finally {
    await migrating.end({ timeout: CLOSE_SECONDS });
  }
  const client = postgres(url, { ...options, query_timeout: querySeconds });
  return { db: drizzle(client), [Symbol.asyncDispose]: () => client.end({ timeout: CLOSE_SECONDS }) };
}

/** drizzle's own error quotes the query and every value in it, which belong in no log or reply. */
export function driverErrorOf(error: unknown): unknown {
  return error instanceof Error && "params" in error ? error.cause : error;
}
