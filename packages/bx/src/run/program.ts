import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { constants } from "node:os";
import { BoxError, type Launch } from "@boxmaker/bxcore";
import type { Note } from "./notes.ts";

export const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A program that has been started in its sandbox. */
export interface Program {
  /** Its exit code, once its output is written and the terminal is back as it was. */
  readonly ended: Promise<number>;
  tell(note: Note): void;
  kill(): void;
}

export function exitCodeFor(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

export function spawnLaunch(
  { argv: [file = "", ...args], env }: Launch,
  start: string,
  options: { stdio: StdioOptions; detached: boolean },
): { child: ChildProcess; exited: Promise<number> } {
  const child = spawn(file, args, { ...options, env: { ...env, BX_START: start } });
  const exited = new Promise<number>((resolve, reject) => {
    child.on("exit", (code, signal) => resolve(signal ? exitCodeFor(signal) : (code ?? 0)));
    child.on("error", ({ message }) =>
      reject(new BoxError("sandbox_unavailable", `the sandbox did not start (${message}); run bx doctor`)),
    );
  });
  return { child, exited };
}
