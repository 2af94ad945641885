// One of a machine's services under the preload, started again whenever it ends, as a supervisor would.
import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import type { DiskFault, Setup } from "../inject/orders.ts";

const PRELOAD = join(import.meta.dirname, "../inject/preload.ts");
const MAX_OUTPUT_CHARS = 2000;

export class Service implements AsyncDisposable {
  /** The end of what it has written. */
  output = "";
  serving = false;
  /** Strikes its next start, and so its recovery. */
  relapse: DiskFault | undefined;
  /** Runs once, after its next end and before it starts again. */
  whileDown: (() => void) | undefined;
  readonly #main: string;
  readonly #env: NodeJS.ProcessEnv;
  #setup: Setup;
  #child: ChildProcess | undefined;
  #ended: Promise<unknown> = Promise.resolve();
  #wanted = true;

  constructor(name: string, env: NodeJS.ProcessEnv, setup: Setup) {
    this.#main = join(import.meta.dirname, `../../../packages/${name}/src/main.ts`);
    this.#env = env;
    this.#setup = setup;
    this.#start();
  }

  #start(): void {
    const child = spawn(process.execPath, ["--import", PRELOAD, this.#main], {
      env: { ...this.#env, FAULTS_SETUP: JSON.stringify({ ...this.#setup, disk: this.relapse }) },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.relapse = undefined;
    this.#child = child;
    child.stderr?.on("data", (text: Buffer) => {
      this.output = this.output.slice(-MAX_OUTPUT_CHARS) + text;
      if (text.includes('"msg":"started"') && !child.killed) this.serving = true;
    });
    this.#ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
      this.serving = false;
      this.whileDown?.();
      this.whileDown = undefined;
      if (this.#wanted) this.#start();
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

  async kill(): Promise<void> {
    this.serving = false;
    this.#child?.kill("SIGKILL");
    await this.#ended;
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.#wanted = false;
    return this.kill();
  }
}
