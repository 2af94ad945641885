import { setTimeout as sleep } from "node:timers/promises";

/** Far above any restart, so that only something stuck reaches it. */
const PATIENCE_MS = 90_000;
const RETRY_MS = 40;

/** Tries until `attempt` gives something. An error counts as not yet, since any part may be down. */
export async function until<Value>(
  what: string,
  attempt: () => Promise<Value | undefined | false> | Value | undefined | false,
): Promise<Value> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  let cause: unknown = "no error";
  while (performance.now() < deadlineMs) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(RETRY_MS);
  }
  throw new Error(`gave up waiting for ${what} (${cause})`);
}
