// The team's Postgres, NATS and console-api, which all machines share.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Client } from "../../../packages/console-api/test/client.ts";
import { openSql } from "../../../packages/console-api/test/taps.ts";
import { startTeam } from "../../../packages/console-api/test/team.ts";
import { until } from "./patience.ts";

export type Servers = Awaited<ReturnType<typeof startServers>>;
export type ServerName = "console-api" | "nats" | "postgres";

export async function startServers() {
  await using parts = new AsyncDisposableStack();
  // Most of a schedule's cost is a restart, and most of that is compiling.
  const compileCache = mkdtempSync(join(tmpdir(), "bx-faults-cache-"));
  parts.defer(() => rmSync(compileCache, { recursive: true, force: true }));
  const team = parts.use(await startTeam({ reviewers: 1, env: { NODE_COMPILE_CACHE: compileCache } }));
  const sql = parts.use(openSql(team));
  const byName = { "console-api": team.instances[0], nats: team.nats, postgres: team.postgres };
  let restarts: Promise<unknown> = Promise.resolve();
  const kept = parts.move();
  return {
    team,
    sql,
    compileCache,
    reviewer: team.reviewers[0] as Client,
    /** One at a time, since several machines' schedules may ask at once. */
    killAndStart(name: ServerName): Promise<unknown> {
      restarts = restarts.then(async () => {
        await byName[name].kill();
        await until(`${name} to start`, () => byName[name].start().then(() => true));
      });
      return restarts;
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
