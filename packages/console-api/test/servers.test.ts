import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "@nats-io/transport-node";
import postgres from "postgres";
import { expect, test } from "vitest";
import { startNats, startPostgres } from "./servers.ts";

async function query(url: string, text: string) {
  const sql = postgres(url, { max: 1 });
  return [...(await sql.unsafe(text).finally(() => sql.end()))];
}

test("a killed Postgres comes back at its address with what was committed", {
  timeout: 120_000,
}, async () => {
  await using server = await startPostgres();
  const url = await server.freshDatabase();
  await query(url, "CREATE TABLE kept AS SELECT current_setting('fsync') AS fsync");
  await server.kill();
  await expect(query(url, "SELECT 1")).rejects.toThrow();
  await server.start();
  expect(await query(url, "TABLE kept")).toEqual([{ fsync: "on" }]);
  await server.kill();
});

test("a killed NATS drops its clients and comes back at its address", { timeout: 120_000 }, async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "bx-nats-"));
  writeFileSync(join(folder.path, "nats.conf"), "listen: 127.0.0.1:4222\nserver_name: mine\n");
  await using server = await startNats(join(folder.path, "nats.conf"));
  const first = await connect({ servers: server.url, reconnect: false });
  await server.kill();
  await first.closed();
  await server.start();
  const second = await connect({ servers: server.url });
  expect(second.info?.server_name).toBe("mine");
  await second.close();
});
