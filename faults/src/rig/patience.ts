import { setTimeout as sleep } from "node:timers/promises";

/** Far above any restart, so that only something stuck reaches it. */
const PATIENCE_MS = 90_000;
const RETRY_MS = { first: 10, most: 200 };

/** Tries until `attempt` gives something. An error counts as not yet, since any part may be down. One that hangs is left behind. */
export async function until<Value>(
  what: string,
  attempt: () => Promise<Value | undefined | false> | Value | undefined | false,
  patienceMs: number = PATIENCE_MS,
): Promise<Value> {
  const deadline = Promise.withResolvers<undefined>();
  let late = false;
  using _timer = setTimeout(() => {
    late = true;
    deadline.resolve(undefined);
  }, patienceMs);
  let cause: unknown = "no error";
  for (let delayMs = RETRY_MS.first; !late; delayMs = Math.min(delayMs * 1.5, RETRY_MS.most)) {
    try {
      const value = await Promise.race([attempt(), deadline.promise]);
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(delayMs);
  }
  throw new Error(`gave up waiting for ${what} (${cause})`);
}

/** As `Promise.all`, but it leaves nothing running when it throws. */
export async function allEnded(work: unknown[]): Promise<void> {
  for (const settled of await Promise.allSettled(work))
    if (settled.status === "rejected") throw settled.reason;
}
