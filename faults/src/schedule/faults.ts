// The faults of one schedule: which, and at which cue.
import { setTimeout as sleep } from "node:timers/promises";
import { DISK_FAULTS, type DiskFault } from "../inject/orders.ts";
import type { Cue } from "../rig/machine.ts";
import { allEnded } from "../rig/patience.ts";
import type { ServerName, ServiceName } from "../rig/servers.ts";
import { Dice } from "./dice.ts";
import { dropUnsyncedLog, dropUnsyncedTranscripts, loseSnapshot, loseSpool } from "./losses.ts";
import { MODEL_REQUESTS } from "./model.ts";
import type { Stage } from "./stage.ts";
import { MIN_CALLS } from "./workload.ts";

const MAX_FAULTS = 3;
const MAX_DELAY_MS = 15;
const MAX_CUT_MS = 300;
/** Either way. Two such jumps stay inside the week of the rolling cap, so its limit must hold throughout. */
const MAX_JUMP_MS = 48 * 60 * 60 * 1000;
const OF_ANY_DISK = Object.keys(DISK_FAULTS).filter(
  (kind) => kind !== "kill_after_answer",
) as DiskFault["kind"][];

type Fault = (stage: Stage, dice: Dice) => Promise<unknown> | undefined;

const kill =
  (name: ServiceName): Fault =>
  ({ machine }, dice) => {
    const service = machine.services[name];
    machine.witness.note("faults", `SIGKILL: ${name}`);
    if ((name === "brokerd" || name === "loopd") && dice.oneIn(4))
      service.relapse = { kind: dice.pick(OF_ANY_DISK), after: dice.below(6) };
    return service.kill(() => {
      if (name === "forwarder" && dice.oneIn(3)) loseSpool(machine);
      if (name === "brokerd" && dice.oneIn(6)) loseSnapshot(machine);
    });
  };

const killWorkers: Fault = ({ machine: { services, witness } }) => {
  if (services.brokerd.killChildren()) witness.note("faults", "SIGKILL: the sandboxes' workers");
  return undefined;
};

const killServer =
  (name: ServerName): Fault =>
  ({ machine, servers }) => {
    machine.witness.note("faults", `SIGKILL: ${name}`);
    return servers.killAndStart(name);
  };

/** The preload counts it, if and when it strikes. */
const failDisk =
  (name: ServiceName, within: number, kinds: DiskFault["kind"][] = OF_ANY_DISK): Fault =>
  ({ machine }, dice) => {
    const service = machine.services[name];
    service.order(service.clockMs, { kind: dice.pick(kinds), after: dice.below(within) });
    return undefined;
  };

const powerCut: Fault = ({ machine }, dice) => {
  const { brokerd, loopd, memoryd, forwarder } = machine.services;
  machine.witness.note("faults", "A power cut, which ends all four of a machine's services");
  return allEnded([
    brokerd.kill(() => dropUnsyncedLog(machine, dice)),
    loopd.kill(() => dropUnsyncedTranscripts(machine, dice)),
    memoryd.kill(),
    forwarder.kill(),
  ]);
};

const cutLink: Fault = async ({ machine: { link, witness } }, dice) => {
  witness.note("faults", "The link cut");
  link.deafen();
  await sleep(dice.below(MAX_CUT_MS));
  link.cut();
  await sleep(dice.below(MAX_CUT_MS));
  link.mend();
};

const moveClock: Fault = ({ machine, extras }, dice) => {
  // A sandbox's files are labelled by their times, which a real clock would move too.
  if (extras.has("shell")) return undefined;
  const offsetMs = Math.round((dice.below(2 * MAX_JUMP_MS) - MAX_JUMP_MS) / dice.pick([1, 100]));
  machine.witness.note("faults", `The clock moved by up to two days: ${offsetMs < 0 ? "back" : "forward"}`);
  for (const service of Object.values(machine.services)) service.order(offsetMs);
  return undefined;
};

const deckOf = (...weighted: [Fault, number][]): Fault[] =>
  weighted.flatMap(([fault, weight]) => Array<Fault>(weight).fill(fault));

/** A server's death holds up every machine, and so is felt more often than it is drawn. */
const AT_A_CALL = deckOf(
  [failDisk("brokerd", 8), 56],
  [failDisk("brokerd", 3, ["kill_after_answer"]), 16],
  [failDisk("memoryd", 2), 16],
  [failDisk("forwarder", 2), 8],
  [kill("brokerd"), 14],
  [kill("memoryd"), 10],
  [kill("forwarder"), 12],
  [powerCut, 5],
  [cutLink, 22],
  [moveClock, 36],
  [killServer("console-api"), 2],
  [killServer("NATS"), 2],
  [killServer("Postgres"), 1],
);
const AT_A_RUN = deckOf([kill("brokerd"), 4], [failDisk("brokerd", 3), 3], [powerCut, 1]);
const IN_A_SANDBOX = [...deckOf([killWorkers, 3]), ...AT_A_RUN];
const AT_A_STEP = [...deckOf([kill("loopd"), 8], [failDisk("loopd", 4), 8], [powerCut, 1]), ...AT_A_RUN];

/** A fault whose cue has not come when the workload has `ended` does not strike. */
export async function injectFaults(stage: Stage, ended: Promise<unknown>): Promise<void> {
  const { machine, seed, extras } = stage;
  const plan = new Dice(`${seed} faults`);
  // However a service comes to end, what it had not synced may go with it.
  const power = plan.oneIn(3) ? undefined : new Dice(`${seed} power`);
  machine.services.brokerd.whileDown = power && (() => dropUnsyncedLog(machine, power));
  machine.services.loopd.whileDown = power && (() => dropUnsyncedTranscripts(machine, power));

  let drawn = 0;
  async function strike(cue: Cue, within: number, deck: Fault[]): Promise<void> {
    const dice = new Dice(`${seed} fault ${drawn++}`);
    let cues = dice.below(within);
    const due = new Promise((resolve) => machine.cues.on(cue, () => cues-- === 0 && resolve(true)));
    if (!(await Promise.race([due, ended]))) return;
    await sleep(dice.below(MAX_DELAY_MS));
    await dice.pick(deck)(stage, dice);
  }
  await allEnded([
    ...Array.from({ length: 1 + plan.below(MAX_FAULTS) }, () => strike("call", MIN_CALLS, AT_A_CALL)),
    extras.has("turn") && strike("model", MODEL_REQUESTS, AT_A_STEP),
    extras.has("mcp") && plan.oneIn(2) && strike("tool", 3, AT_A_RUN),
    extras.has("shell") && !plan.oneIn(4) && strike("sandbox", 1, IN_A_SANDBOX),
  ]).finally(() => machine.cues.removeAllListeners());
}
