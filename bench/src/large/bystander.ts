import { strict as assert } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "../rig/connection.ts";
import { DECISIONS_ROUTE } from "../rig/load.ts";
import { elapsedMs } from "../rig/sampling.ts";

const PAUSE_MS = 10;
const PING = JSON.stringify({ session: "bystander", tool: "ping", arguments: {} });

/** Another session, which asks for decisions until `over` aborts. Resolves to its longest wait, in milliseconds. */
export async function longestWaitMs(socket: string, over: AbortSignal): Promise<number> {
  using connection = await Connection.open(socket);
  let longestMs = 0;
  do {
    const tookMs = await elapsedMs(async () =>
      assert.match(await connection.post(DECISIONS_ROUTE, PING), /"outcome":"allowed"/),
    );
    longestMs = Math.max(longestMs, tookMs);
    await sleep(PAUSE_MS);
  } while (!over.aborted);
  return longestMs;
}
