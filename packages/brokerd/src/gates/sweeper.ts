import type { Ledger } from "../ledger/ledger.ts";

/** Timers do not follow the wall clock across a sleep or a change of it, so no pause is longer than this. */
const MAX_PAUSE_MS = 10_000;
const MIN_PAUSE_MS = 20;

/** Calls `sweep` when the next request's time is up. */
export function startSweeper(ledger: Ledger, sweep: () => Promise<void>): { stop(): void } {
  let timer: NodeJS.Timeout | undefined;
  let dueMs = Number.POSITIVE_INFINITY;
  let stopped = false;

  function wakeBy(atMs: number): void {
    if (stopped || atMs >= dueMs) return;
    clearTimeout(timer);
    dueMs = atMs;
    timer = setTimeout(wake, Math.max(atMs - Date.now(), MIN_PAUSE_MS));
  }

  function schedule(): void {
    const expiries = ledger.folds.requests.all().map(({ expiresMs }) => expiresMs);
    wakeBy(expiries.reduce((one, other) => Math.min(one, other), Date.now() + MAX_PAUSE_MS));
  }

  async function wake(): Promise<void> {
    dueMs = Number.POSITIVE_INFINITY;
    await sweep();
    schedule();
  }

  ledger.on("recorded", (event) => {
    if (event.type === "request" && event.status === "open")
      wakeBy(Math.min(Date.parse(event.expires), Date.now() + MAX_PAUSE_MS));
  });
  schedule();
  return {
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
