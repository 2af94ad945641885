import postgres from "postgres";
import type { Team } from "../../../packages/console-api/test/team.ts";
import type { Figure } from "../rig/figure.ts";
import { callsPerSecond } from "../rig/load.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs } from "../rig/sampling.ts";
import { makeHome, startBrokerd } from "../rig/shipped.ts";
import { makeTraffic } from "../workload/traffic.ts";
import { makeWorkload } from "../workload/workload.ts";
import { enrol, startBx } from "./team.ts";

const GRANTS = 100;
const BACKLOG_RECORDS = 100_000;
const SINGLE_ROWS = 5_000;
const ROUNDS = { rounds: 3 };

export async function ingest(run: Run, team: Team): Promise<Figure> {
  const workload = makeWorkload(run, GRANTS);
  const home = makeHome(run, workload);
  const brokerd = { server: await startBrokerd(run, home), traffic: makeTraffic(run.random, workload) };
  const sql = run.cleanUp.adopt(postgres(team.databaseUrl, { max: 1 }), (client) => client.end());
  let decided = 0;

  async function forwardBacklog(records: number): Promise<number> {
    await callsPerSecond(brokerd, records);
    decided += records;
    const tookMs = await elapsedMs(() => startBx(run, home, ["forward", "--once"]).done);
    const [stored] = await sql`SELECT count(*)::integer FROM decisions`;
    if (stored?.count !== decided) throw new Error(`Postgres has ${stored?.count} of ${decided} decisions`);
    return (records * 1000) / tookMs;
  }

  await enrol(run, team, home);
  await forwardBacklog(SINGLE_ROWS);
  await sql`CREATE TABLE singles (LIKE decisions INCLUDING ALL)`;
  const rows = await sql`
    SELECT time, machine, sandbox, revision, kind, outcome, destination, program, rule, reason FROM decisions`;

  async function insertSingly(): Promise<number> {
    const tookMs = await elapsedMs(async () => {
      for (const row of rows) await sql`INSERT INTO singles ${sql(row)}`;
    });
    return (rows.length * 1000) / tookMs;
  }

  const rates = await alternate(ROUNDS, {
    boxmaker_per_s: () => forwardBacklog(BACKLOG_RECORDS),
    single_inserts_per_s: insertSingly,
  });
  await brokerd.server.stop();
  return {
    figure: "link.ingest",
    value: rates.boxmaker_per_s / rates.single_inserts_per_s,
    target: { atLeast: 8 },
    raw: { ...rates, backlog_records: BACKLOG_RECORDS },
  };
}
