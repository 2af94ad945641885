import { gatherEvidence } from "../check/evidence.ts";
import { checkLaws, type Violation } from "../check/laws.ts";
import { allEnded, until } from "../rig/patience.ts";
import { Actor, send } from "./actor.ts";
import { fillSegment, fillToSnapshot } from "./ballast.ts";
import { Dice } from "./dice.ts";
import { injectFaults } from "./faults.ts";
import type { Call } from "./history.ts";
import { loseLog } from "./losses.ts";
import type { Stage } from "./stage.ts";
import { effects, runWorkload } from "./workload.ts";

/** Every review has been applied or refused, the newest revision is in force, and the console has the whole log. */
async function isSettled({ machine, servers, past, extras }: Stage): Promise<boolean> {
  const [{ waiting, position, newest } = {}] = await servers.sql`
    select position, (select coalesce(max(number), 0) from revisions) as newest,
      exists (select from reviews where machine = ${machine.id} and state = 'sent') as waiting
    from machines where id = ${machine.id}`;
  const { head, team } = await machine.admin.status();
  past.history.revision = Math.max(past.history.revision, team?.revision ?? 0);
  if (!waiting && position?.sha256 === head.sha256 && team?.revision === newest) return true;
  if (!extras.has("unwoken")) servers.wake(machine.id);
  throw new Error(
    `at ${position?.seq} of ${head.seq}, revision ${team?.revision} of ${newest}, reviews waiting: ${waiting}`,
  );
}

async function check(stage: Stage): Promise<Violation[]> {
  return checkLaws(await until("the console to hold still", () => gatherEvidence(stage)));
}

/** Calls are made with the link down, and may reach the spool. Then the log goes. It is checked for the last time first. */
async function replaceLog(stage: Stage): Promise<Violation[]> {
  const { machine, past, seed } = stage;
  const { brokerd, forwarder } = machine.services;
  await until("the console to know the log", () => isSettled(stage));
  machine.link.cut();
  await effects(new Actor(stage, "offline"));
  // Its first pass finds the console away, and spools.
  if (new Dice(`${seed} spool`).oneIn(2)) await forwarder.kill().then(machine.serving);
  const violations = await check(stage);
  await brokerd.kill(() => {
    past.log.read(machine.home.audit, machine.witness.syncedBytes);
    loseLog(machine);
    past.loseLog();
  });
  await machine.serving();
  machine.link.mend();
  return violations;
}

async function repeat(stage: Stage, calls: readonly Call[]): Promise<void> {
  await allEnded(calls.map((call) => send(stage, call)));
  await until("the console to catch up", () => isSettled(stage));
}

/** Runs the workload under faults, mends everything, sends each call once more, and checks the machine's whole past. */
export async function runSchedule(stage: Stage, faulty: boolean): Promise<Violation[]> {
  const { machine, past, extras } = stage;
  await machine.serving();
  const found = extras.has("loss") ? await replaceLog(stage) : [];
  if (extras.has("segment")) await fillSegment(stage);
  if (extras.has("snapshot")) await fillToSnapshot(stage);
  const earlier = past.history.calls.length;
  const ended = Promise.withResolvers<void>();
  await allEnded([faulty && injectFaults(stage, ended.promise), runWorkload(stage).finally(ended.resolve)]);
  for (const service of Object.values(machine.services)) service.order();
  await machine.serving();
  const calls = past.history.calls.slice(earlier);
  await repeat(stage, calls);
  // The first repeat can reach a brokerd whose log has only just failed. One that has settled has a sound log.
  const unknown = calls.filter(({ heard }) => heard.at(-1)?.reply.reason === "outcome_unknown");
  if (unknown.length > 0) await repeat(stage, unknown);
  return [...found, ...(await check(stage))];
}
