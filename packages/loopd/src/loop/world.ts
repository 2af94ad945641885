import { setTimeout } from "node:timers/promises";
import type { AgentClient } from "@boxmaker/servicekit";
import type { Model } from "../model/model.ts";
import type { LoopEvent } from "./events.ts";

interface Clock {
  /** Rejects when the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

/** Everything that the loop can touch. */
export interface World {
  readonly model: Model;
  readonly broker: Pick<AgentClient, "call" | "cancel" | "state" | "tools">;
  /** Called after brokerd stopped answering, to bring it back or wait for it. */
  reconnect(): Promise<unknown>;
  readonly clock: Clock;
  emit(event: LoopEvent): void;
}

export const systemClock: Clock = {
  sleep: (ms, signal) => setTimeout(ms, undefined, { signal }),
};
