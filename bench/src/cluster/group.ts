import postgres from "postgres";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { measureCosts, memoryOf } from "./costs.ts";
import { weatherFaults } from "./faults.ts";
import { enrolFleet, startFleet } from "./fleet.ts";
import { startSite } from "./site.ts";

const MACHINES = 500;

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const site = await startSite(run);
  const sql = run.cleanUp.adopt(postgres(site.databaseUrl, { max: 2 }), (client) => client.end());
  run.progress(`enrolling ${MACHINES} machines`);
  const fleet = await enrolFleet(site, MACHINES);
  const alone = memoryOf(site, "alone");
  const scene = { site, sql, fleet, traffic: startFleet(run, site, fleet) };
  run.progress("measuring polls, batches and backlogs");
  const costs = await measureCosts(scene);
  run.progress("killing a NATS node and a console-api instance");
  const { wrong, seen } = await weatherFaults(scene);
  const value = Object.values(wrong).reduce((sum, count) => sum + count, 0);
  const raw = { machines: MACHINES, ...wrong, ...seen, ...alone, ...costs };
  yield { figure: "cluster.faults", value, target: { atMost: 0 }, raw };
  // Unlike a slow figure, this is a broken law.
  if (value > 0) process.exitCode = 1;
}
