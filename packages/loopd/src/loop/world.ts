import { addAbortListener } from "node:events";
import { setTimeout } from "node:timers/promises";
import { BoxError, type LoopEvent } from "@boxmaker/bxcore";
import type { AgentClient } from "@boxmaker/servicekit";
import type { Endpoint } from "../model/endpoint.ts";
import type { Model } from "../model/model.ts";
import type { Transcript } from "../transcript/transcript.ts";

interface Clock {
  /** Rejects when the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

/** Everything that the loop can touch. */
export interface World {
  /** The turn's model, as the settings stand when it starts or resumes. */
  connect(): Promise<{ endpoint: Endpoint; model: Model }>;
  readonly broker: AgentClient;
  /** Differs for each start of brokerd. */
  brokerInstance(): string;
  transcriptOf(session: string): Transcript;
  readonly clock: Clock;
  emit(event: LoopEvent): void;
  /** Aborts the signal that the turn shares with all its children. */
  abort(reason: BoxError): void;
}

export const systemClock: Clock = {
  sleep: (ms, signal) => setTimeout(ms, undefined, { signal }),
};

/** The reason to abort with when loopd stops. Such a turn withdraws nothing, and goes on at the next start. */
export const SUSPENDED = new BoxError("service_unavailable", "loopd is stopping");

/** The reason to abort with when a call meets the stop switch. */
export const STOPPED = new BoxError(
  "stopped",
  "a person has used the stop switch; bx status shows how to resume",
);

/** Gives up on `work`, which carries on unheard, when the signal aborts. */
export async function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  return await Promise.race([work, aborted.promise]);
}
