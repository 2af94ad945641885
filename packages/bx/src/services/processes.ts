import { readFileSync } from "node:fs";
import { errnoOf } from "@boxmaker/bxcore";

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === "EPERM";
  }
  return !isZombie(pid);
}

/** A container often has no init to reap a detached process, which then takes signals for ever. */
function isZombie(pid: number): boolean {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return /^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status);
  } catch {
    // No /proc, or the process has just gone; the next signal tells.
    return false;
  }
}
