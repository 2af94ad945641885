import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { ingest } from "./ingest.ts";
import { review } from "./review.ts";
import { startShippedTeam } from "./team.ts";

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const team = await startShippedTeam(run);
  run.progress("forwarding backlogs");
  yield await ingest(run, team);
  run.progress("reviewing requests");
  yield await review(run, team);
}
