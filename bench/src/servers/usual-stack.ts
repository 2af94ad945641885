// A broker as it is usually built: hono, casbin, and one Postgres row for each decision.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import type { CallMessage } from "@boxmaker/bxcore";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import postgres from "postgres";
import { casbin } from "../peers/casbin.ts";
import type { Cluster } from "../peers/postgres.ts";
import { DECISIONS_ROUTE } from "../rig/load.ts";
import type { Scope } from "../workload/scope.ts";

const POOL_CONNECTIONS = 32;

const [socket, file] = process.argv.slice(2) as [string, string];
const { cluster, scopes }: { cluster: Cluster; scopes: Scope[] } = JSON.parse(readFileSync(file, "utf8"));
const engine = await casbin(scopes);
const sql = postgres({ ...cluster, max: POOL_CONNECTIONS });
await sql`
  CREATE TABLE decisions (
    seq bigserial PRIMARY KEY, time timestamptz DEFAULT now(),
    session text, call text, tool text, arguments text, outcome text
  )`;

const app = new Hono().post(DECISIONS_ROUTE, async (c) => {
  const message = await c.req.json<CallMessage>();
  const { session, id: call = randomUUID(), tool } = message;
  const outcome = engine(message)() ? "allowed" : "denied";
  await sql`
    INSERT INTO decisions (session, call, tool, arguments, outcome)
    VALUES (${session}, ${call}, ${tool}, ${JSON.stringify(message.arguments)}, ${outcome})`;
  return c.json({ outcome, call });
});
createAdaptorServer(app).listen(socket);
