// Looking into a test team's database and NATS from outside console-api.
import { createUser, encodeUser, fmtCreds } from "@nats-io/jwt";
import { connect, credsAuthenticator } from "@nats-io/transport-node";
import postgres from "postgres";
import { loadTeamKeys } from "../src/nats/keys.ts";
import type { Team } from "./team.ts";

/** By default the wait after a lost connection grows to 20 s. */
const RETRY_SECONDS = 0.1;

/** One connection, so that a session's locks stay with it. */
export function openSql({ databaseUrl }: Team) {
  const sql = postgres(databaseUrl, { max: 1, backoff: () => RETRY_SECONDS, onnotice: () => undefined });
  return Object.assign(sql, { [Symbol.asyncDispose]: () => sql.end({ timeout: 0 }) });
}

/** Every row of every table, as text. */
export async function allRows(team: Team): Promise<string> {
  await using sql = openSql(team);
  const tables = await sql`select tablename from pg_tables where schemaname = 'public'`;
  const rows = await Promise.all(tables.map(({ tablename }) => sql`select * from ${sql(tablename)}`));
  return JSON.stringify(rows);
}

/** As a user of the team's own account. */
export async function joinNats({ keys, nats }: Team) {
  const user = createUser();
  const token = await encodeUser("tap", user, loadTeamKeys(keys).account, {});
  const authenticator = credsAuthenticator(fmtCreds(token, user));
  return connect({ servers: nats.url, authenticator });
}

/** Hears every message on every subject. */
export async function overhear(team: Team) {
  const connection = await joinNats(team);
  const heard: string[] = [];
  connection.subscribe(">", {
    callback: (_error, message) =>
      void heard.push([message.subject, message.reply, message.headers, message.string()].join(" ")),
  });
  await connection.flush();
  return {
    async text(): Promise<string> {
      await connection.flush();
      return heard.join("\n");
    },
    [Symbol.asyncDispose]: () => connection.close(),
  };
}
