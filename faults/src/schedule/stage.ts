import { LogReader } from "../check/log.ts";
import type { Machine } from "../rig/machine.ts";
import type { Servers } from "../rig/servers.ts";
import { History } from "./history.ts";

/** What lasts from one schedule of a machine to the next. */
export class Past {
  history = new History();
  log = new LogReader();
  /** The logs that it had before. */
  readonly lost: LogReader[] = [];

  loseLog(): void {
    this.lost.push(this.log);
    this.log = new LogReader();
    this.history = Object.assign(new History(), { revision: this.history.revision });
  }
}

/** What only some schedules have, since it is costly. Each is drawn once in so many, and counted under its name. */
export const EXTRAS = {
  turn: [3, "A turn of loopd, with a child session"],
  mcp: [5, "Calls of an MCP server"],
  shell: [20, "Calls of `shell` that make a connection"],
  revision: [12, "A new revision of the team's grants"],
  segment: [50, "The log filled to the end of a segment"],
  snapshot: [100, "The log filled to just short of a snapshot"],
  loss: [30, "The log lost, with decisions that the console did not have"],
  unwoken: [20, "The console left to catch up by the forwarder's timer"],
} as const;
export type Extra = keyof typeof EXTRAS;

/** One schedule on one machine. */
export interface Stage {
  readonly seed: number;
  readonly extras: ReadonlySet<Extra>;
  readonly servers: Servers;
  readonly machine: Machine;
  readonly past: Past;
}
