// Comparing places in a machine's log.
import type { Position } from "@boxmaker/bxcore";
import type { Machine } from "../machines/row.ts";

const MAX_FORMER_LOGS = 32;

export type AlarmCause = NonNullable<Machine["alarm"]>["cause"];

/** Nothing comes before the start of a log, so every start is the same place, and the same as none. */
export function isSamePlace(one: Position | null, other: Position | null): boolean {
  if (!one?.seq || !other?.seq) return !one?.seq && !other?.seq;
  return one.log === other.log && one.seq === other.seq && one.sha256 === other.sha256;
}

/** Why `now` cannot be in a log that only grew since `was`, as far as the two places alone can show. */
export function breakBetween(was: Position | null, now: Position): AlarmCause | undefined {
  if (!was?.seq) return undefined;
  if (was.log !== now.log) return "replaced";
  if (now.seq < was.seq) return "backwards";
  return now.seq === was.seq && now.sha256 !== was.sha256 ? "rewritten" : undefined;
}

/** The first alarm stands until it is acknowledged: it holds the last head from before the damage. */
export function alarmOf(
  machine: Machine,
  cause: AlarmCause | undefined,
  was: Position | null,
): Machine["alarm"] {
  return machine.alarm ?? (cause && was ? { cause, was, time: new Date().toISOString() } : null);
}

/** Where to go on from, if a batch starts over in a former log that has been put back. */
export function resumption({ formerly }: Machine, start: Position): Position | undefined {
  return formerly.find(({ log, seq }) => log === start.log && seq > start.seq);
}

/** The former logs, once the position has moved to `end`. */
export function formerLogs({ position, formerly }: Machine, end: Position): Position[] {
  const known = position?.seq ? [position, ...formerly] : formerly;
  return known.filter(({ log }) => log !== end.log).slice(0, MAX_FORMER_LOGS);
}
