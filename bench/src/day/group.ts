import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { liveDay } from "./day.ts";

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const startedMs = performance.now();
  const { approvals, denials, calls } = await liveDay(
    run.folder(),
    { packages: 20, edits: 40, commits: 30 },
    run.progress,
  );
  const raw = { denials_count: denials, calls_count: calls, elapsed_ms: performance.now() - startedMs };
  yield { figure: "day.approvals", value: approvals, target: { atMost: 5 }, raw };
}
