import type { Traffic } from "../workload/traffic.ts";
import { Connection } from "./connection.ts";
import { elapsedMs } from "./sampling.ts";
import type { Server } from "./server.ts";

export const DECISIONS_ROUTE = "/v1/decisions";
export const CALLERS = 64;

/** A server, and whether it decides. One that does must give the expected answer to every call. */
export interface Target {
  readonly server: Server;
  readonly traffic: Traffic;
  readonly echoes?: boolean;
}

/** Sends one call, and returns the microseconds until its reply. */
async function exchange(connection: Connection, { traffic, echoes }: Target): Promise<number> {
  const { message, outcome } = traffic();
  const json = JSON.stringify(message);
  const startedMs = performance.now();
  const reply = await connection.post(DECISIONS_ROUTE, json);
  const tookUs = (performance.now() - startedMs) * 1000;
  if (!reply.includes(echoes ? json : `"outcome":"${outcome}"`)) throw new Error(`${json} got ${reply}`);
  return tookUs;
}

/** The time of each of `calls` calls, made one after another. */
export async function latenciesUs(target: Target, calls: number): Promise<number[]> {
  using connection = await Connection.open(target.server.socket);
  const samples: number[] = [];
  while (samples.length < calls) samples.push(await exchange(connection, target));
  return samples;
}

/** Makes `calls` calls from `CALLERS` connections, each of which waits for its reply before its next call. */
export async function callsPerSecond(target: Target, calls: number): Promise<number> {
  using open = new DisposableStack();
  const connections: Connection[] = [];
  while (connections.length < CALLERS)
    connections.push(open.use(await Connection.open(target.server.socket)));
  let left = calls;
  async function keepCalling(connection: Connection): Promise<void> {
    while (left-- > 0) await exchange(connection, target);
  }
  return (calls * 1000) / (await elapsedMs(() => Promise.all(connections.map(keepCalling))));
}
