import type { Team } from "../../../packages/console-api/test/team.ts";
import { startShippedTeam } from "../link/team.ts";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { elapsedMs, median } from "../rig/sampling.ts";
import type { Random } from "../workload/random.ts";
import { makeNames, type Names, SPAN_MS, storeDecisions } from "./decisions.ts";

const DECISIONS = { few: 20_000, many: 2_000_000 };
const SIDES = ["few", "many"] as const;
const SAMPLES = 60;
const ROUNDS = 5;

/** Each gives what follows `/api/decisions`, with new values every time. */
function queriesOf(random: Random, names: Names): Record<string, () => string> {
  const earlier = (): number => Date.now() - random.below(SPAN_MS / 2);
  const machine = (): string => `machine=${random.pick(names.machines)}`;
  return {
    list: () => "",
    deep_page: () => `?before=${earlier()}_0`,
    machine: () => `?${machine()}`,
    sandbox: () => `?sandbox=${random.pick(names.sandboxes)}`,
    outcome: () => "?outcome=denied",
    kind: () => "?kind=shell",
    destination: () => `?destination=${random.pick(names.hosts)}`,
    rule: () => `?rule=${random.pick(names.rules)}`,
    reason: () => "?reason=taint_too_high",
    time: () => `?to=${new Date(earlier()).toISOString()}`,
    no_match: () => `?sandbox=${random.id()}`,
    two_that_meet: () => `?${machine()}&outcome=allowed`,
    kind_never_there: () => `?kind=shell&destination=${random.pick(names.hosts)}`,
    rule_never_denies: () => `?outcome=denied&rule=${random.pick(names.rules)}`,
    totals_by_hour: () => "/totals?step=hour",
    totals_by_day: () => "/totals?step=day",
    totals_of_machine: () => `/totals?step=day&${machine()}`,
    denied_by_hour: () => "/denied?step=hour",
    denied_by_day: () => "/denied?step=day",
    denied_of_machine: () => `/denied?step=day&${machine()}`,
  };
}

function p95(samples: number[]): number {
  return samples.sort((a, b) => a - b)[Math.ceil(samples.length * 0.95) - 1] as number;
}

/** A tail is mostly the machine's noise, so the sides take turns at every request and meet the same noise. */
async function timeBoth(few: Team, many: Team, query: () => string): Promise<{ few: number; many: number }> {
  const rounds = { few: [] as number[], many: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    const samples = { few: [] as number[], many: [] as number[] };
    for (let sample = 0; sample < SAMPLES; sample++) {
      const path = `/api/decisions${query()}`;
      for (const side of sample % 2 === 0 ? SIDES : SIDES.toReversed())
        samples[side].push(await elapsedMs(() => ({ few, many })[side].viewer.get(path)));
    }
    for (const side of SIDES) rounds[side].push(p95(samples[side]));
  }
  return { few: median(rounds.few), many: median(rounds.many) };
}

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const names = makeNames(run.random);
  async function teamWith(decisions: number): Promise<Team> {
    const team = await startShippedTeam(run);
    run.progress(`storing ${decisions} decisions`);
    await storeDecisions(team.databaseUrl, run.random, names, decisions);
    return team;
  }
  const [few, many] = [await teamWith(DECISIONS.few), await teamWith(DECISIONS.many)];

  run.progress("asking");
  const raw: Record<string, number> = {};
  let worst = { name: "", growth: 0 };
  for (const [name, query] of Object.entries(queriesOf(run.random, names))) {
    const ms = await timeBoth(few, many, query);
    Object.assign(raw, { [`${name}_20k_ms`]: ms.few, [`${name}_2m_ms`]: ms.many });
    if (ms.many / ms.few > worst.growth) worst = { name, growth: ms.many / ms.few };
  }
  const note = `the query that grew most: ${worst.name}`;
  yield { figure: "console.growth", value: worst.growth, target: { atMost: 2 }, raw, note };
}
