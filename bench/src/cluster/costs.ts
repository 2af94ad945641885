import { setTimeout as sleep } from "node:timers/promises";
import type { Sql } from "postgres";
import { type Machine, POLL_MS, type Traffic } from "./fleet.ts";
import { type Site, until } from "./site.ts";
import { cpuMs, memoryMib } from "./usage.ts";

const POLLS = 4;
const BACKLOG_RECORDS = 1000;

export interface Scene {
  readonly site: Site;
  readonly sql: Sql;
  readonly fleet: Machine[];
  readonly traffic: Traffic;
}

type Raw = Record<string, number>;

export function memoryOf({ pids }: Site, when: string): Raw {
  return Object.fromEntries(
    Object.entries(pids).map(([part, all]) => [`${part}_${when}_mib`, memoryMib(all)]),
  );
}

/** Until the console's position for every machine is the end of its log. */
export function caughtUp({ sql, fleet }: Scene): Promise<void> {
  return until("every log is stored", async () => {
    const [row] = await sql`SELECT sum((position ->> 'seq')::integer)::integer AS seq FROM machines`;
    return row?.seq === fleet.reduce((sum, { log }) => sum + log.length, 0);
  });
}

/** Every machine makes a decision each second. */
export function keepDeciding(fleet: Machine[]): Disposable {
  return setInterval(() => {
    for (const { log } of fleet) log.decide(1);
  }, 1000);
}

/** What each server spends on one `unit`, of which `work` says how many it did. */
async function costOf({ site, sql }: Scene, unit: string, work: () => Promise<number>): Promise<Raw> {
  async function used(): Promise<[string, number][]> {
    const [row] = await sql`SELECT (pg_current_wal_lsn() - '0/0')::float AS wal`;
    const cpu = Object.entries(site.pids).map(([part, all]): [string, number] => [
      `${part}_cpu_us`,
      1000 * cpuMs(all),
    ]);
    return [...cpu, ["wal_bytes", row?.wal]];
  }
  const before = new Map(await used());
  const units = await work();
  const after = await used();
  return Object.fromEntries(
    after.map(([name, now]) => [`${unit}_${name}`, (now - (before.get(name) ?? 0)) / units]),
  );
}

export async function measureCosts(scene: Scene): Promise<Raw> {
  const { site, sql, fleet, traffic } = scene;
  async function passes(): Promise<number> {
    const before = traffic.syncs;
    await sleep(POLLS * POLL_MS);
    return traffic.syncs - before;
  }
  // The first polls pay for compiling.
  await passes();
  const idle = { ...(await costOf(scene, "idle_poll", passes)), ...memoryOf(site, "connected") };
  using deciding = keepDeciding(fleet);
  await sleep(2 * POLL_MS);
  const busy = await costOf(scene, "poll_with_batch", passes);
  deciding[Symbol.dispose]();
  await caughtUp(scene);
  const bulk = await costOf(scene, "record", async () => {
    for (const { log } of fleet) log.decide(BACKLOG_RECORDS);
    await caughtUp(scene);
    return fleet.length * BACKLOG_RECORDS;
  });
  const [sizes] = await sql`
    SELECT pg_table_size('decisions')::float / count(*) AS row_table_bytes,
      pg_indexes_size('decisions')::float / count(*) AS row_index_bytes
    FROM decisions`;
  return { ...idle, ...busy, ...bulk, ...sizes, ...memoryOf(site, "loaded") };
}
