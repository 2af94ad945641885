import { decide, loadPolicy, NO_PAST, prepare, readPolicyTexts } from "@boxmaker/brokerd/bench";
import type { State } from "@boxmaker/bxcore";
import { casbin } from "../peers/casbin.ts";
import { cedar } from "../peers/cedar.ts";
import type { Engine } from "../peers/engine.ts";
import { governanceDocument, governanceFlat } from "../peers/governance.ts";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { alternate, type Side } from "../rig/sampling.ts";
import { makeHome } from "../rig/shipped.ts";
import { TOOL_NAMES } from "../workload/kinds.ts";
import { type Case, makeWorkload, type Workload } from "../workload/workload.ts";

const ROUNDS = 15;
const SAMPLE_MS = 80;
const DECISIONS_PER_CLOCK_READ = 64;

const STATES: readonly State[] = [
  { taint: "public", untrusted: false },
  { taint: "private", untrusted: false },
  { taint: "private", untrusted: true },
];

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const small = makeWorkload(run, 100);
  yield await againstPeers(run, small, 2);
  yield await againstPeers(run, makeWorkload(run, 1000), 15);
  yield await growth(run, small, makeWorkload(run, 10_000));
}

async function againstPeers(run: Run, mixed: Workload, atLeast: number): Promise<Figure> {
  const count = mixed.grants.length;
  run.progress(`${count} grants`);
  const scopes = mixed.grants.map(({ scope }) => scope);
  const names = makeWorkload(run, count, TOOL_NAMES);
  const { pure, preparing } = await boxmaker(run, mixed);
  const raw = await alternate(
    { rounds: ROUNDS },
    {
      boxmaker_us: timed(pure, mixed),
      boxmaker_with_prepare_us: timed(preparing, mixed),
      casbin_us: timed(await casbin(scopes), mixed),
      cedar_us: timed(cedar(scopes), mixed),
      governance_document_us: timed(governanceDocument(scopes), mixed),
      governance_flat_us: timed(governanceFlat(scopes), mixed),
      names_only_boxmaker_us: timed((await boxmaker(run, names)).pure, names),
      names_only_governance_flat_us: timed(governanceFlat(names.grants.map(({ scope }) => scope)), names),
    },
  );
  const fastestUs = Math.min(raw.casbin_us, raw.cedar_us, raw.governance_document_us, raw.governance_flat_us);
  return { figure: `policy.${count}`, value: fastestUs / raw.boxmaker_us, target: { atLeast }, raw };
}

async function growth(run: Run, small: Workload, large: Workload): Promise<Figure> {
  run.progress(`${large.grants.length} grants`);
  const raw = await alternate(
    { rounds: 2 * ROUNDS },
    {
      at_100_us: timed((await boxmaker(run, small)).pure, small),
      at_10000_us: timed((await boxmaker(run, large)).pure, large),
    },
  );
  return { figure: "policy.growth", value: raw.at_10000_us / raw.at_100_us, target: { atMost: 2 }, raw };
}

async function boxmaker(run: Run, workload: Workload): Promise<{ pure: Engine; preparing: Engine }> {
  const home = makeHome(run, workload);
  const policy = await loadPolicy(home, readPolicyTexts(home));
  if (policy.fault) throw policy.fault;
  const nowMs = Date.now();
  const pure: Engine = ({ tool, arguments: args }) => {
    const call = prepare({ tool, arguments: args, runner: "caller" }, policy.settings);
    const state = run.random.pick(STATES);
    return () => decide({ policy, call, state, past: NO_PAST, nowMs }).outcome === "allowed";
  };
  return { pure, preparing: (call) => () => pure(call)() };
}

/** Microseconds a decision. Each sample goes on from the last one's call, and every answer is checked. */
function timed(engine: Engine, { cases }: Workload): Side {
  const questions = cases.map(({ call }) => engine(call));
  const answers = cases.map(({ outcome }) => outcome === "allowed");
  let made = 0;
  return () => {
    const before = made;
    const startedMs = performance.now();
    do {
      const at = made++ % questions.length;
      if (questions[at]?.() !== answers[at]) throw wrongAnswer(cases[at] as Case);
    } while (made % DECISIONS_PER_CLOCK_READ !== 0 || performance.now() - startedMs < SAMPLE_MS);
    return ((performance.now() - startedMs) * 1000) / (made - before);
  };
}

function wrongAnswer({ call, outcome }: Case): Error {
  return new Error(`the engines disagree: ${JSON.stringify(call)} should be ${outcome}`);
}
