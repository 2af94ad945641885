// Fills the log to just short of a new segment or a snapshot, so that either falls among a schedule's faults.
import { segmentsIn } from "../inject/segments.ts";
import { until } from "../rig/patience.ts";
import type { Stage } from "./stage.ts";

// Both are brokerd's. Were they to change, the run would count no second segment.
const SEGMENT_BYTES = 8 * 1024 * 1024;
export const EVENTS_PER_SNAPSHOT = 4096;

/** About a third of what a schedule writes. */
const ROOM = { bytes: 16 * 1024, events: 40 };
const CALLS_AT_ONCE = 16;
/** As much as the log holds whole: seven values, each just short enough. */
const HEAVY = { values: 7, chars: 4000 };
const LINE_BYTES = 600;

async function deny({ machine, seed }: Stage, calls: number, values: number): Promise<void> {
  const filler = Array.from({ length: values }, (_, at) => [`v${at}`, "x".repeat(HEAVY.chars)]);
  const message = { session: `s${seed}ballast`, tool: "ungranted", arguments: Object.fromEntries(filler) };
  const batch = Array.from({ length: Math.min(calls, CALLS_AT_ONCE) }, () => message);
  await until("answers to the ballast", () => Promise.all(batch.map((one) => machine.agent.decide(one))));
}

export async function fillSegment(stage: Stage): Promise<void> {
  for (const values of [HEAVY.values, 1]) {
    for (;;) {
      const { start = 0, end = 0 } = segmentsIn(stage.machine.home.audit).at(-1) ?? {};
      const calls = Math.floor(
        (SEGMENT_BYTES - ROOM.bytes - (end - start)) / (values * HEAVY.chars + LINE_BYTES),
      );
      if (calls <= 0) break;
      await deny(stage, calls, values);
    }
  }
}

export async function fillToSnapshot(stage: Stage): Promise<void> {
  const { head } = await until("the log's head", () => stage.machine.admin.status());
  for (let left = EVENTS_PER_SNAPSHOT - ROOM.events - head.seq; left > 0; left -= CALLS_AT_ONCE)
    await deny(stage, left, 0);
}
