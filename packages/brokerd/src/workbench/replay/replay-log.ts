import type { LoadedPolicy } from "../../policy/load.ts";
import { eventsOf, type LogFiles, type Progress } from "./log-events.ts";
import { type Observer, Replay } from "./replay.ts";
import type { ReplayReport } from "./report.ts";

const EVENTS_PER_SPILL = 16_384;

/** Decides a log again under `policy`. Its tables spill to a temporary file. */
export async function replayLog(
  policy: LoadedPolicy,
  files: LogFiles,
  progress?: Progress,
  observe?: Observer,
): Promise<ReplayReport> {
  using replay = new Replay(policy);
  for await (const events of eventsOf(files, progress)) {
    for (const event of events) {
      const judgement = replay.apply(event);
      observe?.(event, judgement);
      if (replay.findings.events % EVENTS_PER_SPILL === 0) replay.spill();
    }
  }
  return replay.findings.report();
}
