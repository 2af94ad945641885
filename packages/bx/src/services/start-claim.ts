// Lets one of many racing commands start a service while the others wait. It only saves work:
// the service's own lock is what keeps a second copy out, so a claim may be broken on a guess.
import { lstatSync, readlinkSync, rmSync, symlinkSync } from "node:fs";
import { errnoOf } from "@boxmaker/bxcore";
import { isRunning } from "./processes.ts";

/** A claim's pid may have been given to another process since. */
const MAX_CLAIM_AGE_MS = 10_000;

/** Returns how to release the claim, or nothing if another command has it. */
export function claimStart(file: string): (() => void) | undefined {
  const release = (): void => rmSync(file, { force: true });
  try {
    // A link appears together with its content, so no one sees a claim without its owner.
    symlinkSync(String(process.pid), file);
    return release;
  } catch (error) {
    if (errnoOf(error) !== "EEXIST") throw error;
  }
  if (isAbandoned(file)) release();
  return undefined;
}

function isAbandoned(file: string): boolean {
  try {
    return Date.now() - lstatSync(file).mtimeMs > MAX_CLAIM_AGE_MS || !isRunning(Number(readlinkSync(file)));
  } catch (error) {
    return errnoOf(error) !== "ENOENT";
  }
}
