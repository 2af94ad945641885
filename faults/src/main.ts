import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { SABOTAGES, type Sabotage } from "./inject/orders.ts";
import { startServers } from "./rig/servers.ts";
import { type Failure, lawsBrokenBy, runFaults } from "./run.ts";

const USAGE = "usage: ./dev faults [--seed N] [--count N] [--machines N] [--minutes N] | --sabotage";
const MAX_VIOLATIONS_SHOWN = 5;
const PROGRESS_EVERY_SCHEDULES = 20;

function readOptions() {
  const number = (fallback: number) => ({ type: "string", default: `${fallback}` }) as const;
  try {
    const { sabotage, ...numbers } = parseArgs({
      options: {
        seed: number(randomInt(1, 1e9)),
        count: number(1000),
        machines: number(10),
        minutes: number(24 * 60),
        sabotage: { type: "boolean" },
      },
    }).values;
    for (const [name, text] of Object.entries(numbers))
      if (!/^[1-9]\d{0,9}$/.test(text)) throw new Error(`--${name} must be a whole number above 0`);
    const { seed, count, machines, minutes } = numbers;
    return { sabotage, seed: +seed, count: +count, machines: +machines, minutes: +minutes };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

async function showSabotage(): Promise<boolean> {
  await using servers = await startServers();
  let caught = true;
  for (const [sabotage, law] of Object.entries(SABOTAGES)) {
    const laws = await lawsBrokenBy(servers, sabotage as Sabotage);
    console.log(`${sabotage} removed: expected ${law}, reported ${laws.join(", ") || "nothing"}`);
    caught &&= laws.includes(law);
  }
  return caught;
}

async function showRun({ seed, count, machines, minutes }: ReturnType<typeof readOptions>): Promise<boolean> {
  console.log(`up to ${count} schedules from seed ${seed}`);

  const signal = AbortSignal.timeout(minutes * 60_000);
  await using servers = await startServers();
  let done = 0;
  function onSchedule(at: number, failure: Failure | undefined): void {
    if (++done % PROGRESS_EVERY_SCHEDULES === 0)
      console.error(`${done} done in ${Math.round(process.uptime())} s`);
    if (!failure) return;
    console.log(`FAILED seed ${at}; run it again with ./dev faults --seed ${at} --count 1`);
    for (const [law, how] of failure.violations.slice(0, MAX_VIOLATIONS_SHOWN))
      console.log(`  ${law}: ${how}`);
  }
  const { schedules, failures, tally } = await runFaults(servers, {
    seed,
    count,
    machines,
    signal,
    onSchedule,
  });
  const seeds = `seeds ${seed} to ${seed + schedules - 1}`;
  const took = `${machines} machines at once, ${(process.uptime() / 60).toFixed(1)} minutes`;
  console.log(`\n${tally}\n\n${schedules} schedules (${seeds}, ${took}), ${failures.length} failed`);
  if (failures.length > 0) console.log(`failed seeds: ${failures.map((failure) => failure.seed).join(", ")}`);
  return failures.length === 0;
}

// The servers are stopped on `exit`, which a signal would skip.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
const options = readOptions();
process.exit((await (options.sabotage ? showSabotage() : showRun(options))) ? 0 : 1);
