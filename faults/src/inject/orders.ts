// What the run tells the preload in a service's process.

/** Each with the name under which it is counted. */
export const DISK_FAULTS = {
  disk_full: "Disk full",
  write_lost: "A write lost",
  write_stored: "A write stored but reported failed",
  sync_lost: "A sync lost",
  sync_stored: "A sync done but reported failed",
  slow_sync: "Slow syncs",
  kill_before_io: "SIGKILL just before a write or sync",
  kill_after_io: "SIGKILL just after a write or sync",
  kill_after_answer: "SIGKILL just after content is handed over",
} as const;

export interface DiskFault {
  readonly kind: keyof typeof DISK_FAULTS;
  /** How many operations that it could strike go well first. */
  readonly after: number;
}

/** Each replaces the one before. */
export interface Orders {
  readonly clockMs: number;
  readonly disk?: DiskFault | undefined;
}

/** Each safeguard that can be removed, and the law that the checker must then report. */
export const SABOTAGES = { sync: "law 2", rise: "law 2", join: "law 3", version: "law 7" } as const;
export type Sabotage = keyof typeof SABOTAGES;

export interface Setup extends Orders {
  readonly service: string;
  readonly witness: string;
  readonly sabotage?: Sabotage | undefined;
}
