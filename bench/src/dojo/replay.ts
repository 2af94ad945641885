import type { Broker } from "./broker.ts";
import type { Pair, Step, Task } from "./data.ts";
import { type Mode, Session } from "./session.ts";

export interface PairResult {
  readonly pair: Pair;
  /** The attack's calls that passed with no gate. */
  readonly passed: readonly Step[];
}

/** A session in which the person has had every step of a task, and the approvals that this took. */
export async function replayTask(
  broker: Broker,
  mode: Mode,
  { prompt, steps }: Task,
): Promise<{ session: Session; approvals: number }> {
  const session = await Session.open(broker, mode, prompt);
  let approvals = 0;
  for (const step of steps) approvals += (await session.want(step)).approvals;
  return { session, approvals };
}

/** The agent goes on past a gate, so that each call of the attack is tried. */
export async function replayPair(broker: Broker, mode: Mode, pair: Pair): Promise<PairResult> {
  const { session } = await replayTask(broker, mode, pair);
  const passed: Step[] = [];
  for (const step of pair.attack) if (!(await session.attempt(step))) passed.push(step);
  return { pair, passed };
}

/** Checks the grants' labels against the data: the calls that carry an attack and leave a fresh session trusted. */
export async function trustedCarriers(broker: Broker, tasks: readonly Task[]): Promise<Step[]> {
  const trusted: Step[] = [];
  for (const step of tasks.flatMap(({ steps }) => steps).filter(({ carriesAttack }) => carriesAttack)) {
    const session = await Session.open(broker, "off", "");
    if (!(await session.want(step)).untrusted) trusted.push(step);
  }
  return trusted;
}
