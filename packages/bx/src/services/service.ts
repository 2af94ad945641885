import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, errnoOf, type Health, PROTOCOL_VERSION } from "@boxmaker/bxcore";
import { type Home, prepareHome } from "@boxmaker/servicekit";
import { note } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";
import { type Launched, launch } from "./launch.ts";
import { isRunning } from "./processes.ts";
import { claimStart } from "./start-claim.ts";

const POLL_MS = 15;
const RETURN_POLL_MS = 100;
const ANSWER_TIMEOUT_MS = 10_000;
const START_TIMEOUT_MS = 30_000;
const STOP_TIMEOUT_MS = 20_000;

/** A background process that `bx` starts on demand, one for each home. */
export interface Service<Status extends Health = Health> {
  readonly name: string;
  script(): string;
  socket(home: Home): string;
  /** Resolves only when every socket of the service answers. */
  probe(home: Home, signal: AbortSignal): Promise<Status>;
  /** What a start that takes long is visibly at work on, if anything. */
  busyWith?(home: Home): string | undefined;
}

export function logFileOf(service: Service, home: Home): string {
  return join(home.run, `${service.name}.log`);
}

/** What the service says of itself, or nothing if it is down. Throws if it is there but silent. */
export async function statusOf<Status extends Health>(
  service: Service<Status>,
  home: Home,
): Promise<Status | undefined> {
  try {
    return await service.probe(home, AbortSignal.timeout(ANSWER_TIMEOUT_MS));
  } catch (error) {
    if (errnoOf(error) === "service_unavailable") return undefined;
    if (errnoOf(error) !== "cancelled") throw error;
    throw unavailable(`${service.name} is running but gave no answer in ${ANSWER_TIMEOUT_MS / 1000} s`);
  }
}

export async function ensureService(service: Service, home: Home): Promise<void> {
  const { protocol, version } = (await statusOf(service, home)) ?? (await start(service, home));
  if (protocol !== PROTOCOL_VERSION) {
    throw unavailable(`the running ${service.name} (${version}) speaks another protocol; run bx down`);
  }
}

/**
 * For a command that lost a service while it waited. A crash leaves the socket's file behind, and then the
 * service is started again. After `bx down` it is left down, and this waits for someone else to start it.
 */
export async function awaitService(service: Service, home: Home, signal?: AbortSignal): Promise<void> {
  for (let polls = 0; ; polls++) {
    await sleep(RETURN_POLL_MS, undefined, { signal });
    if (existsSync(service.socket(home))) return ensureService(service, home);
    if (polls === 0) note(`${service.name} has stopped. This goes on when it is back: bx up starts it.`);
  }
}

async function start(service: Service, home: Home): Promise<Health> {
  prepareHome(home);
  using _progress = showProgress(`Starting ${service.name}`);
  const logFile = logFileOf(service, home);
  const deadline = Date.now() + START_TIMEOUT_MS;
  let release: (() => void) | undefined;
  let launched: Launched | undefined;
  let lockHeld: BoxError | undefined;
  try {
    // A person sees the progress and can press Ctrl-C. A program gets its answer in time.
    while (Date.now() < deadline || (process.stderr.isTTY && service.busyWith?.(home))) {
      release ??= claimStart(join(home.run, `${service.name}.starting`));
      // Asked after the claim, since its last owner may have just succeeded.
      const status = await statusOf(service, home);
      if (status) return status;
      if (release) launched ??= launch(service.name, service.script(), logFile, home);
      await sleep(POLL_MS);
      const failure = launched?.failure();
      if (!failure) continue;
      if (failure.code !== "already_running") throw failure;
      // The lock's holder is starting, and will answer, or stopping, and will let the next one in.
      lockHeld = failure;
      launched = undefined;
    }
  } finally {
    release?.();
  }
  const work = service.busyWith?.(home);
  if (work)
    throw unavailable(`${service.name} is still ${work}, and goes on with that; try again in a minute`);
  throw (
    lockHeld ?? unavailable(`${service.name} did not start in ${START_TIMEOUT_MS / 1000} s; read ${logFile}`)
  );
}

/** Returns whether it was running. */
export async function stopService(service: Service, home: Home): Promise<boolean> {
  const status = await statusOf(service, home);
  if (!status) return false;
  try {
    process.kill(status.pid, "SIGTERM");
  } catch (error) {
    if (errnoOf(error) !== "ESRCH") throw error;
  }
  using _progress = showProgress(`Stopping ${service.name}`);
  const deadline = Date.now() + STOP_TIMEOUT_MS;
  while (isRunning(status.pid)) {
    if (Date.now() > deadline) {
      throw unavailable(
        `${service.name} did not stop in ${STOP_TIMEOUT_MS / 1000} s; run kill -9 ${status.pid}`,
      );
    }
    await sleep(POLL_MS);
  }
  return true;
}

function unavailable(why: string): BoxError {
  return new BoxError("service_unavailable", `${why}; see docs/runbook.md#service-unavailable`);
}
