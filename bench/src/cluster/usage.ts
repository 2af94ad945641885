// What servers have used, from Linux's /proc. CPU time, unlike the clock, changes little on a busy machine.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const MS_PER_TICK = 10;
/** utime, stime, cutime and cstime, counted from the field after the name. */
const CPU_FIELDS = [11, 15] as const;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    // It has ended, and its time is now in its parent's.
    return "";
  }
}

function withChildren(pids: number[]): number[] {
  if (!existsSync("/proc/self/stat")) throw new Error("this group needs Linux's /proc");
  const { stdout } = spawnSync("pgrep", ["-P", pids.join()], { encoding: "utf8" });
  return [...pids, ...(stdout.match(/\d+/g) ?? []).map(Number)];
}

export function cpuMs(pids: number[]): number {
  const fields = withChildren(pids).map((pid) => read(pid, "stat").split(") ")[1]?.split(" ") ?? []);
  return MS_PER_TICK * sum(fields.flatMap((all) => all.slice(...CPU_FIELDS).map(Number)));
}

/** Shared pages are counted once. */
export function memoryMib(pids: number[]): number {
  const kib = withChildren(pids).map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(pid, "smaps_rollup"))?.[1] ?? 0),
  );
  return sum(kib) / 1024;
}
