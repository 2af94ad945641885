// Deals schedules out to machines, and adds up what came of them.
import { messageOf } from "@boxmaker/bxcore";
import type { Violation } from "./check/laws.ts";
import type { Sabotage } from "./inject/orders.ts";
import { type Machine, startMachine } from "./rig/machine.ts";
import type { Servers } from "./rig/servers.ts";
import { Stage } from "./schedule/actor.ts";
import { History } from "./schedule/history.ts";
import { runSchedule } from "./schedule/schedule.ts";

/** A new machine costs three starts, and an old one a longer check. */
const SCHEDULES_PER_MACHINE = 25;

interface Plan {
  readonly seed: number;
  readonly count: number;
  /** How many work at once. */
  readonly machines: number;
  /** No schedule begins after it. */
  readonly signal?: AbortSignal;
  /** No faults are injected then, so that the removal alone is what the checker finds. */
  readonly sabotage?: Sabotage;
  onSchedule?(seed: number, failure: Failure | undefined): void;
}

export interface Failure {
  readonly seed: number;
  readonly violations: Violation[];
}

interface Outcome {
  schedules: number;
  readonly failures: Failure[];
  /** The faults that struck, and the last answer to each call. */
  readonly counts: Record<"faults" | "answers", Record<string, number>>;
}

function count(counts: Record<string, number>, names: string[]): void {
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
}

function stuck({ services }: Machine, error: unknown): Violation[] {
  const outputs = Object.entries(services).map(([name, { output }]) => `\n${name} last said:\n${output}`);
  return [["stuck", messageOf(error) + outputs.join("")]];
}

export async function runFaults(servers: Servers, plan: Plan): Promise<Outcome> {
  const outcome: Outcome = { schedules: 0, failures: [], counts: { faults: {}, answers: {} } };
  let dealt = 0;
  const more = (): boolean => dealt < plan.count && !plan.signal?.aborted;

  async function useMachine(): Promise<void> {
    await using machine = await startMachine(servers, plan.sabotage);
    const history = new History();
    for (let used = 0; used < SCHEDULES_PER_MACHINE && more(); used++) {
      const seed = plan.seed + dealt++;
      const violations = await runSchedule(new Stage(seed, servers, machine, history), !plan.sabotage).catch(
        (error) => stuck(machine, error),
      );
      const failure = violations.length > 0 ? { seed, violations } : undefined;
      outcome.schedules++;
      plan.onSchedule?.(seed, failure);
      if (!failure) continue;
      // Its past would fail every later check.
      outcome.failures.push(failure);
      break;
    }
    count(
      outcome.counts.faults,
      machine.witness.read("faults").map(({ what }) => what),
    );
    count(
      outcome.counts.answers,
      history.calls.map(({ message, gated, heard }) => {
        const { outcome: last = "unanswered", reason = "" } = heard.at(-1)?.reply ?? {};
        return `${gated ? "gated " : ""}${message.tool} ${last} ${reason}`.trim();
      }),
    );
  }

  await Promise.all(
    Array.from({ length: plan.machines }, async () => {
      while (more()) await useMachine();
    }),
  );
  return outcome;
}

/** The laws that the checker reports with one safeguard removed. */
export async function lawsBrokenBy(servers: Servers, sabotage: Sabotage): Promise<string[]> {
  const found = new AbortController();
  const onSchedule = (_seed: number, failure: unknown): void => void (failure && found.abort());
  const plan = { seed: 1, count: 10, machines: 1, sabotage, signal: found.signal, onSchedule };
  const { failures } = await runFaults(servers, plan);
  return [...new Set(failures.flatMap(({ violations }) => violations.map(([law]) => law)))].sort();
}
