import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, type ErrorCode, messageOf, printableLine } from "@boxmaker/bxcore";
import { describePass, forward } from "@boxmaker/forwarder";
import { type Home, LinkClient, locateHome } from "@boxmaker/servicekit";
import { stoppable } from "../chat/stop-signals.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { awaitBroker, ensureBroker } from "../services/broker.ts";
import { note, type OutputOptions, report, reportFailure } from "../terminal/output.ts";
import { requireEnrolment } from "./enrolment.ts";
import { tellBacklog } from "./progress.ts";

const FAILED_START_PAUSE_MS = 10_000;

const EXITS: Partial<Record<ErrorCode, ExitCode>> = {
  not_enrolled: EXIT.usage,
  machine_revoked: EXIT.denied,
  console_unreachable: EXIT.pending,
};

export interface ForwardOptions extends OutputOptions {
  readonly once?: boolean;
  /** In milliseconds. */
  readonly every?: number;
}

async function brokerGone(home: Home, signal: AbortSignal): Promise<void> {
  const link = new LinkClient(home.linkSocket);
  try {
    for await (const _stir of link.stirs(signal));
  } catch {
    // The stream ends with the broker, one way or the other, and the forwarder says so.
  } finally {
    link.close();
  }
}

async function keepBrokerUp(home: Home, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await brokerGone(home, signal);
    try {
      await awaitBroker(home, signal);
    } catch (error) {
      if (!signal.aborted) note(printableLine(messageOf(error)));
      await sleep(FAILED_START_PAUSE_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}

async function forwardUntil(stop: AbortController, options: ForwardOptions): Promise<void> {
  const { once, every: everyMs } = options;
  const { signal } = stop;
  const home = locateHome();
  requireEnrolment(home);
  await ensureBroker(home);
  if (!once) void keepBrokerUp(home, signal);
  let said = false;
  try {
    await forward({
      home,
      once,
      everyMs,
      signal,
      afterPass: once && !options.json ? tellBacklog : undefined,
      report(pass) {
        said = true;
        report(options, pass, () => describePass(pass).join("\n"));
      },
    });
    if (once && signal.aborted)
      throw new BoxError("cancelled", "interrupted; the next pass goes on from here");
    if (once && !said && !options.json) note("Nothing was new.");
  } finally {
    stop.abort();
  }
}

export async function runForward(options: ForwardOptions): Promise<void> {
  try {
    await stoppable((stop) => forwardUntil(stop, options));
  } catch (error) {
    reportFailure(options, error);
    if (error instanceof BoxError) process.exitCode = EXITS[error.code] ?? process.exitCode;
  }
}
