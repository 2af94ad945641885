// Deals schedules out to machines, and adds up what came of them.
import { messageOf } from "@boxmaker/bxcore";
import type { Violation } from "./check/laws.ts";
import type { Sabotage } from "./inject/orders.ts";
import { type Machine, startMachine } from "./rig/machine.ts";
import type { Servers } from "./rig/servers.ts";
import { EVENTS_PER_SNAPSHOT } from "./schedule/ballast.ts";
import { Dice } from "./schedule/dice.ts";
import { runSchedule } from "./schedule/schedule.ts";
import { EXTRAS, type Extra, Past, type Stage } from "./schedule/stage.ts";
import { Tally } from "./tally.ts";

/** A new machine costs four starts, and an old one a longer recovery and a longer check. */
const SCHEDULES_PER_MACHINE = 20;

interface Plan {
  readonly seed: number;
  readonly count: number;
  /** How many work at once. */
  readonly machines: number;
  /** For each schedule in turn, in place of those that its seed draws. */
  readonly extras?: readonly (readonly Extra[])[];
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
  readonly tally: Tally;
}

function stuck({ services }: Machine, error: unknown): Violation[] {
  const outputs = Object.entries(services).map(([name, { output }]) => `\n${name} last said:\n${output}`);
  return [["stuck", messageOf(error) + outputs.join("")]];
}

function extrasOf({ seed, count, extras }: Plan, at: number): Set<Extra> {
  const dice = new Dice(`${seed + at} extras`);
  const drawn = (Object.keys(EXTRAS) as Extra[]).filter((extra) => dice.oneIn(EXTRAS[extra][0]));
  // A revision binds every machine from then on, so the first half of a run has none.
  const early = at < Math.floor(count / 2);
  return new Set(extras ? extras[at] : drawn.filter((extra) => !(early && extra === "revision")));
}

function countSchedule(tally: Tally, { seed, extras, past: { log, history } }: Stage): void {
  const names: (string | false)[] = [
    ...[...extras].map((extra) => EXTRAS[extra][1]),
    log.segments > 1 && "A log of several segments",
    log.lines.length > EVENTS_PER_SNAPSHOT && "A log long enough for a snapshot",
    history.revision > 0 && "A revision in force",
  ];
  for (const name of names) if (name) tally.add("Schedules with", name);
  const isOwn = (session: string): boolean => Number.parseInt(session.slice(1), 10) === seed;
  for (const { message, gated, heard } of history.calls.filter(({ message }) => isOwn(message.session))) {
    const { outcome = "unanswered", reason } = heard.at(-1)?.reply ?? {};
    tally.add("Last answer", `${gated ? "gated " : ""}${message.tool}: ${reason ?? outcome}`);
  }
  for (const { ended } of history.turns.filter(({ session }) => isOwn(session)))
    tally.add("Last answer", `a turn: ${ended ? (ended.end.code ?? "finished") : "unanswered"}`);
}

export async function runFaults(servers: Servers, plan: Plan): Promise<Outcome> {
  const outcome: Outcome = { schedules: 0, failures: [], tally: new Tally() };
  let dealt = 0;
  const more = (): boolean => dealt < plan.count && !plan.signal?.aborted;

  async function useMachine(): Promise<void> {
    await using machine = await startMachine(servers, plan.sabotage);
    const past = new Past();
    for (let used = 0; used < SCHEDULES_PER_MACHINE && more(); used++) {
      const [seed, extras] = [plan.seed + dealt, extrasOf(plan, dealt++)];
      const stage = { seed, extras, servers, machine, past };
      const violations = await runSchedule(stage, !plan.sabotage).catch((error) => stuck(machine, error));
      const failure = violations.length > 0 ? { seed, violations } : undefined;
      outcome.schedules++;
      countSchedule(outcome.tally, stage);
      plan.onSchedule?.(seed, failure);
      if (!failure) continue;
      // Its past would fail every later check.
      outcome.failures.push(failure);
      break;
    }
    for (const { what } of machine.witness.read("faults")) outcome.tally.add("Fault", what);
  }

  await Promise.all(
    Array.from({ length: Math.min(plan.machines, plan.count) }, async () => {
      while (more()) await useMachine();
    }),
  );
  return outcome;
}

/** The laws that the checker reports with one safeguard removed. */
export async function lawsBrokenBy(servers: Servers, sabotage: Sabotage): Promise<string[]> {
  const found = new AbortController();
  const onSchedule = (_seed: number, failure: unknown): void => void (failure && found.abort());
  const plan = { seed: 1, count: 20, machines: 1, extras: [], sabotage, signal: found.signal, onSchedule };
  const { failures } = await runFaults(servers, plan);
  return [...new Set(failures.flatMap(({ violations }) => violations.map(([law]) => law)))].sort();
}
