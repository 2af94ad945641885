import { gatherEvidence } from "../check/evidence.ts";
import { checkLaws, type Violation } from "../check/laws.ts";
import { until } from "../rig/patience.ts";
import { type Stage, send } from "./actor.ts";
import { injectFaults } from "./faults.ts";
import { runWorkload } from "./workload.ts";

/** Every review has been applied or refused, and the console has reached the head of the log. */
async function isSettled({ machine, servers: { sql } }: Stage): Promise<boolean> {
  const [{ waiting, seq } = {}] = await sql`
    select (position ->> 'seq')::int as seq,
      exists (select from reviews where machine = ${machine.id} and state = 'sent') as waiting
    from machines where id = ${machine.id}`;
  const { head } = await machine.admin.status();
  if (waiting || seq !== head.seq) throw new Error(`at ${seq} of ${head.seq}, reviews waiting: ${waiting}`);
  return true;
}

/** Runs the workload under faults, mends everything, sends each call once more, and checks the machine's whole past. */
export async function runSchedule(stage: Stage, faulty: boolean): Promise<Violation[]> {
  const { machine, history } = stage;
  const earlier = history.calls.length;
  await machine.serving();
  await Promise.all([faulty && injectFaults(stage), runWorkload(stage)]);
  for (const service of Object.values(machine.services)) service.order();
  await machine.serving();
  await Promise.all(history.calls.slice(earlier).map((call) => send(stage, call)));
  await until("the console to catch up", () => isSettled(stage));
  return checkLaws(await until("the console to hold still", () => gatherEvidence(stage)));
}
