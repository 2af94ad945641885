import { spawn } from "node:child_process";
import { closeSync, fstatSync, openSync, readFileSync, renameSync, statSync } from "node:fs";
import { BoxError, ERROR_CODES } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { serviceEnv } from "./node-variables.ts";

/** A longer service log is set aside at the next start, in place of the one before. */
const MAX_SERVICE_LOG_BYTES = 8 * 1024 * 1024;

export interface Launched {
  /** Why the process ended, or nothing while it runs. */
  failure(): BoxError | undefined;
}

let tethered = false;

/** The services that this process starts from now on stop when it ends, even if it is killed. */
export function tetherServices(): void {
  tethered = true;
}

/** Starts a script that outlives this command unless tethered, with its standard error appended to `logFile`. */
export function launch(name: string, script: string, logFile: string, home: Home): Launched {
  if ((statSync(logFile, { throwIfNoEntry: false })?.size ?? 0) > MAX_SERVICE_LOG_BYTES) {
    renameSync(logFile, `${logFile}.1`);
  }
  const log = openSync(logFile, "a", 0o600);
  const logStart = fstatSync(log).size;
  const child = spawn(process.execPath, [script], {
    cwd: "/",
    detached: true,
    // One port cannot serve all the services that bx starts.
    env: { ...serviceEnv(process.env), BX_HOME: home.root, BX_OPS_PORT: undefined },
    stdio: ["ignore", "ignore", log, tethered ? "ipc" : "ignore"],
  });
  closeSync(log);

  let ending: string | undefined;
  child.on("error", (error) => {
    ending = error.message;
  });
  child.on("exit", (status, signal) => {
    ending = signal ?? `exit code ${status}`;
  });
  child.unref();
  child.channel?.unref();

  return {
    failure() {
      if (ending === undefined) return undefined;
      const lines = readFileSync(logFile).subarray(logStart).toString().split("\n");
      const unexplained = `${name} stopped as it started (${ending}); read ${logFile}`;
      return (
        lines.map(fatalError).findLast(Boolean) ??
        new BoxError("service_unavailable", `${unexplained}; see docs/runbook.md#service-unavailable`)
      );
    },
  };
}

function fatalError(line: string): BoxError | undefined {
  try {
    const { code, msg } = JSON.parse(line);
    return ERROR_CODES.includes(code) && typeof msg === "string" ? new BoxError(code, msg) : undefined;
  } catch {
    // Node's own crash report is not JSON.
    return undefined;
  }
}
