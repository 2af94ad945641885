import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Progress, withProgress } from "../terminal/progress.ts";

/** About 2,000 grants, which take a few tenths of a second to compile. */
const MANY_GRANTS_BYTES = 256 * 1024;

/** For work that starts by compiling the grants in `folder`. No timer runs during that, so many are announced first. */
export function withGrantsProgress<Result>(
  folder: string,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  return withProgress("Reading the grants", work, { atOnce: bytesIn(folder) >= MANY_GRANTS_BYTES });
}

function bytesIn(folder: string): number {
  try {
    return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    // The work itself says what is wrong with the folder.
    return 0;
  }
}
