// A sync that its own retry overtook has an older head, which would look like a log that went backwards.
import type { Machine } from "../machines/row.ts";

/** Nothing is late by more, so neither a wrong clock nor a machine put back to a snapshot goes unheard for longer. */
const MAX_LATE_MS = 120_000;
const ORDINAL = /^([\w-]{1,64})\.(\d{1,15})$/;

export interface Arrival {
  readonly heard: Date;
  /** `ORDINAL_HEADER`, if it came with one. */
  readonly ordinal: string | null;
}

export function arrivingNow(header: string = ""): Arrival {
  return { heard: new Date(), ordinal: ORDINAL.test(header) ? header : null };
}

/** The sender's count comes first: an instance that has stalled hears an old message only when it goes on. */
export function isLate(last: Pick<Machine, "seen" | "ordinal">, { heard, ordinal }: Arrival): boolean {
  const earlyMs = (last.seen ?? heard).getTime() - heard.getTime();
  if (Math.abs(earlyMs) >= MAX_LATE_MS) return false;
  const [run, nth] = ordinal?.split(".") ?? [];
  const [lastRun, lastNth] = last.ordinal?.split(".") ?? [];
  return run && run === lastRun ? Number(nth) < Number(lastNth) : earlyMs > 0;
}
