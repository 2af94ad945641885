// What all machines share: the programs, the site, and the team's Postgres, NATS and console-api.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { subjectsOf } from "@boxmaker/bxcore";
import type { Client } from "../../../packages/console-api/test/client.ts";
import { joinNats, openSql } from "../../../packages/console-api/test/taps.ts";
import { startTeam } from "../../../packages/console-api/test/team.ts";
import { startSite } from "./network.ts";
import { allEnded, until } from "./patience.ts";
import { Programs } from "./programs.ts";

export const SERVICES = ["brokerd", "memoryd", "forwarder", "loopd"] as const;
export type ServiceName = (typeof SERVICES)[number];
export type Servers = Awaited<ReturnType<typeof startServers>>;
export type ServerName = "console-api" | "NATS" | "Postgres";

export async function startServers() {
  await using parts = new AsyncDisposableStack();
  const folder = mkdtempSync(join(tmpdir(), "bx-faults-programs-"));
  parts.defer(() => rmSync(folder, { recursive: true, force: true }));
  const programs = new Programs(folder);
  const starting = programs.bundle("console-api").then(async () => {
    const { env } = programs;
    return parts.use(await startTeam({ reviewers: 1, env, program: [programs.mainOf("console-api")] }));
  });
  await allEnded([starting, programs.bundleOwn(), ...SERVICES.map((name) => programs.bundle(name))]);
  const team = await starting;
  const sql = parts.use(openSql(team));
  const site = parts.use(await startSite());
  let nats = await joinNats(team);
  parts.defer(() => nats.close());
  const byName = { "console-api": team.instances[0], NATS: team.nats, Postgres: team.postgres };
  let restarts: Promise<unknown> = Promise.resolve();
  const kept = parts.move();
  return {
    team,
    sql,
    site,
    programs,
    reviewer: team.reviewers[0] as Client,
    /** As the console does when it has news. The forwarder would otherwise pass by in five seconds. */
    wake: (machine: string): void => nats.publish(subjectsOf(machine).wake),
    /** One at a time, since several machines' schedules may ask at once. */
    killAndStart(name: ServerName): Promise<unknown> {
      const restart = restarts.then(() =>
        until(`${name} to start again`, async () => {
          await byName[name].kill();
          await byName[name].start();
          if (name === "NATS") nats = await nats.close().then(() => joinNats(team));
          return true;
        }),
      );
      restarts = restart.catch(() => undefined);
      return restart;
    },
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
