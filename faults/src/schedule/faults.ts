// The faults of one schedule: which, and at which call.
import { readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DISK_FAULTS } from "../inject/orders.ts";
import type { Machine } from "../rig/machine.ts";
import type { ServerName } from "../rig/servers.ts";
import type { Stage } from "./actor.ts";
import { Dice } from "./dice.ts";
import { MIN_CALLS } from "./workload.ts";

const MAX_FAULTS = 3;
const MAX_DELAY_MS = 15;
const MAX_CUT_MS = 300;
/** Either way. Two such jumps stay inside the week of the rolling cap, so its limit must hold throughout. */
const MAX_JUMP_MS = 48 * 60 * 60 * 1000;

type ServiceName = keyof Machine["services"];
type Fault = (stage: Stage, dice: Dice) => Promise<unknown> | undefined;

/** Keeps what was synced, and any part of the rest. */
function dropUnsynced({ segment, witness }: Machine, dice: Dice): void {
  const { syncedBytes } = witness;
  const unsynced = statSync(segment).size - syncedBytes;
  if (unsynced <= 0) return;
  truncateSync(segment, syncedBytes + (dice.oneIn(2) ? 0 : dice.below(unsynced)));
  witness.note("faults", "unsynced bytes dropped");
}

const kill =
  (name: ServiceName): Fault =>
  ({ machine }, dice) => {
    const service = machine.services[name];
    machine.witness.note("faults", `kill ${name}`);
    if (name === "brokerd" && dice.oneIn(4))
      service.relapse = { kind: "kill_after_io", after: dice.below(6) };
    if (name === "forwarder" && dice.oneIn(3)) service.whileDown = () => loseSpool(machine);
    return service.kill();
  };

function loseSpool({ home, witness }: Machine): void {
  for (const name of readdirSync(home.spool)) rmSync(join(home.spool, name));
  witness.note("faults", "spool lost");
}

const killServer =
  (name: ServerName): Fault =>
  ({ machine, servers }) => {
    machine.witness.note("faults", `kill ${name}`);
    return servers.killAndStart(name);
  };

/** The preload counts it, if and when it strikes. */
const failDisk =
  (name: ServiceName, within: number): Fault =>
  ({ machine }, dice) => {
    const service = machine.services[name];
    service.order(service.clockMs, { kind: dice.pick(DISK_FAULTS), after: dice.below(within) });
    return undefined;
  };

const powerCut: Fault = ({ machine }, dice) => {
  machine.witness.note("faults", "power cut");
  machine.services.brokerd.whileDown = () => dropUnsynced(machine, dice);
  return Promise.all(Object.values(machine.services).map((service) => service.kill()));
};

const cutLink: Fault = async ({ machine: { link, witness } }, dice) => {
  witness.note("faults", "link cut");
  link.deafen();
  await sleep(dice.below(MAX_CUT_MS));
  link.cut();
  await sleep(dice.below(MAX_CUT_MS));
  link.mend();
};

const moveClock: Fault = ({ machine }, dice) => {
  const offsetMs = Math.round((dice.below(2 * MAX_JUMP_MS) - MAX_JUMP_MS) / dice.pick([1, 100]));
  machine.witness.note("faults", offsetMs < 0 ? "clock back" : "clock forward");
  for (const service of Object.values(machine.services)) service.order(offsetMs);
  return undefined;
};

/** A server's death holds up every machine, and so is felt more often than it is drawn. */
const WEIGHTED: [Fault, number][] = [
  [failDisk("brokerd", 8), 32],
  [failDisk("memoryd", 2), 8],
  [failDisk("forwarder", 2), 4],
  [kill("brokerd"), 8],
  [kill("memoryd"), 5],
  [kill("forwarder"), 6],
  [powerCut, 4],
  [cutLink, 10],
  [moveClock, 16],
  [killServer("console-api"), 1],
  [killServer("nats"), 2],
  [killServer("postgres"), 1],
];
const DECK = WEIGHTED.flatMap(([fault, weight]) => Array<Fault>(weight).fill(fault));

export async function injectFaults(stage: Stage): Promise<void> {
  const { machine, seed } = stage;
  const plan = new Dice(`${seed} faults`);
  // However brokerd comes to end, the power may go with it.
  machine.services.brokerd.whileDown = plan.oneIn(3)
    ? undefined
    : () => dropUnsynced(machine, new Dice(`${seed} power`));
  const strike = async (_: unknown, at: number): Promise<void> => {
    const dice = new Dice(`${seed} fault ${at}`);
    let calls = dice.below(MIN_CALLS);
    await new Promise<void>((resolve) => stage.on("call", () => calls-- === 0 && resolve()));
    await sleep(dice.below(MAX_DELAY_MS));
    await dice.pick(DECK)(stage, dice);
  };
  await Promise.all(Array.from({ length: 1 + plan.below(MAX_FAULTS) }, strike));
}
