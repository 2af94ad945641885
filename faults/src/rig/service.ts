// One of a machine's services under the preload, started again whenever it ends, as a supervisor would.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { DiskFault, Setup } from "../inject/orders.ts";
import { until } from "./patience.ts";

const MAX_OUTPUT_CHARS = 2000;
/** No schedule has so many faults, so it cannot start at all. */
const MAX_FAILED_STARTS = 8;
/** A brokerd whose disk failed as it started denies everything until it is restarted. A damaged log is not among these. */
const NEEDS_RESTART = /runbook.md#(log-unwritable|state-unreadable)/;

export class Service implements AsyncDisposable {
  /** The end of what it has written. */
  output = "";
  /** The lines of its log that were not JSON. */
  readonly plainLines: string[] = [];
  serving = false;
  /** Strikes its next start, and so its recovery. */
  relapse: DiskFault | undefined;
  /** Runs after each end, before it starts again. */
  whileDown: (() => void) | undefined;
  readonly #args: string[];
  readonly #env: NodeJS.ProcessEnv;
  readonly #onceDown: (() => void)[] = [];
  #setup: Setup;
  #child: ChildProcess | undefined;
  #ended: Promise<true> = Promise.resolve(true);
  #wanted = true;
  #failedStarts = 0;

  constructor(args: string[], env: NodeJS.ProcessEnv, setup: Setup) {
    this.#args = args;
    this.#env = env;
    this.#setup = setup;
    this.#start();
  }

  #start(): void {
    const child = spawn(process.execPath, this.#args, {
      env: { ...this.#env, FAULTS_SETUP: JSON.stringify({ ...this.#setup, disk: this.relapse }) },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.relapse = undefined;
    this.#child = child;
    createInterface({ input: child.stderr as Readable }).on("line", (line) => {
      this.output = `${this.output.slice(-MAX_OUTPUT_CHARS)}${line}\n`;
      if (!line.startsWith("{")) this.plainLines.push(line);
      if (!this.serving && NEEDS_RESTART.test(line)) child.kill("SIGKILL");
      if (!line.includes('"msg":"started"') || child.killed) return;
      this.serving = true;
      this.#failedStarts = 0;
    });
    this.#ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
      this.serving = false;
      this.whileDown?.();
      for (const chore of this.#onceDown.splice(0)) chore();
      if (this.#wanted && this.#failedStarts++ < MAX_FAILED_STARTS) this.#start();
      return true;
    });
  }

  /** Sets its clock's offset and its disk's fault. With neither, it is well again. */
  order(clockMs: number = 0, disk?: DiskFault): void {
    this.#setup = { ...this.#setup, clockMs };
    // A process that has just died needs no orders: the next has them from its setup.
    this.#child?.send({ clockMs, disk }, () => undefined);
  }

  get clockMs(): number {
    return this.#setup.clockMs;
  }

  /** Kills the processes that it has started. Returns whether there were any. */
  killChildren(): boolean {
    const { stdout } = spawnSync("pgrep", ["-P", `${this.#child?.pid}`], { encoding: "utf8" });
    const pids = stdout?.match(/\d+/g) ?? [];
    for (const pid of pids) {
      try {
        process.kill(Number(pid), "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }
    return pids.length > 0;
  }

  /** `onceDown` runs before it starts again. */
  async kill(onceDown?: () => void): Promise<void> {
    const ended = this.#ended;
    if (onceDown) this.#onceDown.push(onceDown);
    this.serving = false;
    this.#child?.kill("SIGKILL");
    await until(`${this.#setup.service} to end`, () => ended);
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.#wanted = false;
    this.whileDown = undefined;
    return this.kill();
  }
}
