// What the run tells the preload in a service's process.

export const DISK_FAULTS = [
  "disk_full",
  "write_lost",
  "write_stored",
  "sync_lost",
  "sync_stored",
  "slow_sync",
  "kill_before_io",
  "kill_after_io",
] as const;

export interface DiskFault {
  readonly kind: (typeof DISK_FAULTS)[number];
  /** How many operations that it could strike go well first. */
  readonly after: number;
}

/** Each replaces the one before. */
export interface Orders {
  readonly clockMs: number;
  readonly disk?: DiskFault | undefined;
}

/** Each safeguard that can be removed, and the law that the checker must then report. */
export const SABOTAGES = { sync: "law 2", join: "law 3", version: "law 7" } as const;
export type Sabotage = keyof typeof SABOTAGES;

export interface Setup extends Orders {
  readonly witness: string;
  readonly sabotage?: Sabotage | undefined;
}
