import type { AuditEvent, Reservation } from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

const KEPT_WINDOWS = 1.01;

/** Amounts are decimal text, since a total may pass what a float holds. */
export interface Counter {
  readonly counter: string;
  readonly total: string;
  readonly window_ms?: number | undefined;
  /** For a rolling window: what makes up the total, oldest first. */
  readonly steps: [atMs: number, amount: string][];
}

/** Adds a reservation, and lets go of what has left its window. `before` is spent. */
export function reserve(
  before: Counter | undefined,
  { counter, amount, at_ms, window_ms }: Reservation,
): Counter {
  const steps = before?.steps ?? [];
  let total = BigInt(before?.total ?? 0) + BigInt(amount);
  if (at_ms !== undefined && window_ms !== undefined) {
    const newest = steps.at(-1);
    // If the clock has gone back, the amount joins the newest step and so counts for longer.
    if (newest && newest[0] >= at_ms) newest[1] = `${BigInt(newest[1]) + BigInt(amount)}`;
    else steps.push([at_ms, amount]);
    // `at_ms` is rounded up, so a step is dropped only a little after it has left the window.
    while ((steps[0]?.[0] ?? at_ms) < at_ms - window_ms * KEPT_WINDOWS)
      total -= BigInt(steps.shift()?.[1] ?? 0);
  }
  return { counter, total: `${total}`, window_ms, steps };
}

export function usedOf(counter: Counter | undefined, sinceMs: number = 0): bigint {
  let used = BigInt(counter?.total ?? 0);
  for (const [atMs, amount] of counter?.steps ?? []) {
    if (atMs > sinceMs) break;
    used -= BigInt(amount);
  }
  return used;
}

/** The fold of cap totals. An allowed call counts for good, whatever came of it. */
export class CapBook {
  readonly counters: Table<Counter>;

  constructor(snapshot: Snapshot) {
    this.counters = snapshot.table("counters");
  }

  apply(event: AuditEvent): void {
    for (const reservation of ("reserved" in event && event.reserved) || []) {
      this.counters.set(reservation.counter, reserve(this.counters.get(reservation.counter), reservation));
    }
  }
}
