// A week's log. Deciding each call would take minutes, so a sample of sessions is decided and then recorded again under new names.
import { strict as assert } from "node:assert";
import { intentOf, openBroker } from "@boxmaker/brokerd/bench";
import { type AuditEvent, CLEAN, type Draft } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { createLog } from "@boxmaker/servicekit/service";
import type { Random } from "../workload/random.ts";
import type { Case, Workload } from "../workload/workload.ts";
import type { Sizes } from "./sizes.ts";

const SAMPLE_SESSIONS = 512;
const LIVE_SESSIONS = 64;
/** The workload denies one call in four. A working agent is denied about one in sixteen. */
const DENIALS_KEPT_ONE_IN = 5;
const SPAN_MS = 7 * 24 * 60 * 60_000;
/** The history ends this long ago, so that what is newer is the run's own. */
const AGE_MS = 2 * 60 * 60_000;

type Broker = Awaited<ReturnType<typeof openBroker>>;
type Step = Extract<Draft, { call: string }>;

/** What the trials look for. */
export interface History {
  /** The oldest session, its first call, and how many events it has. */
  readonly session: string;
  readonly call: string;
  readonly events: number;
}

export async function writeHistory(
  home: Home,
  random: Random,
  work: Workload,
  sizes: Sizes,
): Promise<History> {
  const realNow = Date.now;
  const startMs = realNow() - AGE_MS - SPAN_MS;
  let nowMs = startMs;
  Date.now = () => nowMs;
  const broker = await openBroker(home, createLog("brokerd", "silent"));
  try {
    const cases = work.cases.filter(
      ({ outcome }) => outcome === "allowed" || random.below(DENIALS_KEPT_ONE_IN) === 0,
    );
    const sample = await Promise.all(
      Array.from({ length: Math.min(SAMPLE_SESSIONS, sizes.sessions) }, () => {
        const calls = Array.from({ length: Math.ceil(sizes.events / sizes.sessions / 2) }, () =>
          random.pick(cases),
        );
        return play(broker, random.id(), calls);
      }),
    );
    for (let made = sample.length; made < sizes.sessions; made += LIVE_SESSIONS) {
      nowMs = startMs + Math.floor((SPAN_MS * made) / sizes.sessions);
      const length = Math.min(LIVE_SESSIONS, sizes.sessions - made);
      const live = Array.from({ length }, () => ({ session: random.id(), steps: random.pick(sample) }));
      await repeat(broker, `c${nowMs.toString(36)}`, live);
    }
    const oldest = sample[0]?.flat() ?? [];
    const { session, call } = oldest[0] as Step;
    return { session, call, events: oldest.length };
  } finally {
    await broker.drain();
    await broker.ledger.close();
    Date.now = realNow;
  }
}

/** Decides one session's calls and reports their results. Returns each call's events. */
async function play({ calls, ledger }: Broker, session: string, cases: readonly Case[]): Promise<Step[][]> {
  const { signal } = new AbortController();
  const steps: Step[] = [];
  function keep(event: AuditEvent): void {
    if (!("call" in event) || event.session !== session) return;
    const { seq: _seq, prev: _prev, v: _v, time: _time, ...draft } = event;
    // As the log holds it, with no members that are undefined.
    steps.push(JSON.parse(JSON.stringify(draft)));
  }
  ledger.on("recorded", keep);
  for (const { call, outcome } of cases) {
    const reply = await calls.submit(intentOf({ session, ...call }, "caller"), 0, () => signal);
    assert.equal(reply.outcome, outcome);
    if (outcome === "denied") continue;
    const label = ledger.lastDecision(reply.call)?.label ?? CLEAN;
    ledger.recordResult({ session, call: reply.call, tool: call.tool }, reply.call, label);
  }
  ledger.off("recorded", keep);
  return [...Map.groupBy(steps, ({ call }) => call).values()];
}

/** The sessions take turns, a call each. */
async function repeat(
  { ledger }: Broker,
  prefix: string,
  live: readonly { session: string; steps: Step[][] }[],
): Promise<void> {
  let calls = 0;
  for (let turn = 0; live.some(({ steps }) => turn < steps.length); turn++) {
    for (const { session, steps } of live) {
      const call = `${prefix}-${(calls++).toString(36).padStart(8, "0")}`;
      for (const step of steps[turn] ?? []) ledger.record({ ...step, session, call });
    }
  }
  await ledger.synced();
}
