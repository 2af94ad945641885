import type { Report } from "../report.ts";
import type { World } from "../world.ts";

/** What each step of a pass works with, and where it writes what it did. */
export interface Trip {
  readonly world: World;
  readonly report: Report;
}
