import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { backoffMs } from "@boxmaker/servicekit/service";
import { Bell } from "./bell.ts";
import { type Outcome, Passes } from "./pass/pass.ts";
import { Troubles } from "./pass/troubles.ts";
import { describePass, emptyReport, type Report } from "./report.ts";
import type { Broker, World } from "./world.ts";

const DEFAULT_EVERY_MS = 5000;
const STIRS_RETRY_MS = 1000;
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface Pace {
  readonly everyMs?: number | undefined;
  /** Catch up, report once and return. What would be waited out is thrown instead. */
  readonly once?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

async function watchStirs(broker: Broker, bell: Bell, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      for await (const _stir of broker.stirs(signal)) bell.ring();
    } catch {
      // The next pass finds brokerd away, and says so.
    }
    await sleep(STIRS_RETRY_MS, undefined, { signal }).catch(() => undefined);
  }
}

function publish(world: World, report: Report): void {
  if (describePass(report).length > 0) world.report(report);
}

/** Throws `machine_revoked` once brokerd knows of it. Until then the forwarder must stay, to tell it. */
async function heedRevocation(world: World, outcome: Outcome): Promise<Outcome> {
  const revoked = outcome.failures.find(({ code }) => code === "machine_revoked");
  if (!revoked) return outcome;
  // The old id's revocation must not be laid on a new enrolment.
  if (world.outdated?.()) return { ...outcome, failures: [] };
  try {
    await world.broker.revoked();
  } catch {
    return outcome;
  }
  throw revoked;
}

async function runOnce(world: World, signal: AbortSignal | undefined): Promise<void> {
  const passes = new Passes(world);
  const report = emptyReport();
  let outcome: Outcome;
  do outcome = await passes.run(report);
  while (outcome.more && !signal?.aborted);
  publish(world, report);
  const [failure] = (await heedRevocation(world, outcome)).failures;
  if (failure && !signal?.aborted) throw failure;
}

/** Makes passes until the signal, or until the world is outdated. Throws `machine_revoked`. */
export async function runForwarder(
  world: World,
  { everyMs = DEFAULT_EVERY_MS, once, signal }: Pace = {},
): Promise<void> {
  if (once) return runOnce(world, signal);
  const passes = new Passes(world);
  const troubles = new Troubles();
  const bell = new Bell();
  using watches = new DisposableStack();
  watches.use(world.link.onWake(bell.ring));
  if (signal) watches.use(addAbortListener(signal, bell.ring));
  void watchStirs(world.broker, bell, watches.adopt(new AbortController(), (stop) => stop.abort()).signal);
  for (let failed = 0; !signal?.aborted && !world.outdated?.(); ) {
    const report = emptyReport();
    let outcome = await passes.run(report);
    try {
      outcome = await heedRevocation(world, outcome);
      if (!signal?.aborted) troubles.tell(outcome, report);
    } finally {
      publish(world, report);
    }
    failed = outcome.failures.length > 0 ? failed + 1 : 0;
    const waitMs = failed > 0 ? backoffMs(failed, everyMs) : everyMs;
    if (!outcome.more) await bell.wait(Math.min(waitMs, MAX_TIMER_MS));
  }
}
