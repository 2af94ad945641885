import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";

/** A shell's `fg` sends no signal to a job that is running. */
const POLL_MS = 200;

/** Whether reading standard input, or setting its modes, would stop this process. Linux only. */
export function inBackground(): boolean {
  if (!isatty(0)) return false;
  const stat = readFileSync("/proc/self/stat", "latin1");
  const [, , group, , , foreground] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return foreground !== "-1" && foreground !== group;
}

/** Resolves to false if `signal` aborts first. */
export async function untilForeground(signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted && inBackground()) await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  return !signal.aborted;
}
