import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";
import { MAX_START_MS } from "./server.ts";

const TOOLS = join(import.meta.dirname, "../../../../.tools");
const MAX_LOG_CHARS = 8_000;

/** Also looks where ./dev and Debian put servers, so that a bare `vitest` finds them. */
export function findProgram(name: string): string {
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    join(TOOLS, "bin"),
    join(TOOLS, "postgres/bin"),
    ...globSync("/usr/lib/postgresql/*/bin"),
    "/usr/sbin",
  ];
  const found = folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
  if (found === undefined) throw new Error(`${name} is not installed. Run ./dev servers to get it.`);
  return found;
}

interface Launch {
  readonly command: readonly [program: string, ...args: string[]];
  readonly options?: SpawnOptions;
  /** What it writes to standard error once it serves. */
  readonly ready: string;
  readonly stopSignal: NodeJS.Signals;
}

/** Postgres puts each child in a process group of its own, so they are found through their parent. */
function killFamily(parent: ChildProcess): void {
  if (!parent.kill("SIGSTOP")) return;
  const { stdout, error } = spawnSync("pgrep", ["-P", String(parent.pid)], { encoding: "utf8" });
  for (const pid of stdout?.match(/\d+/g) ?? []) process.kill(Number(pid), "SIGKILL");
  parent.kill("SIGKILL");
  if (error) throw new Error("pgrep is not installed. Run ./dev test to get it.", { cause: error });
}

/** A server's process, which can be started again after it has ended. */
export class Program {
  readonly #launch: Launch;
  #child: ChildProcess | undefined;
  #ended: Promise<void> = Promise.resolve();

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  async start(): Promise<void> {
    if (this.#child) return;
    const { command, options, ready, stopSignal } = this.#launch;
    const [program, ...args] = command;
    const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    const abandon = (): void => void child.kill(stopSignal);
    const started = Promise.withResolvers<void>();
    let log = "";
    process.once("exit", abandon);
    child.on("error", started.reject);
    child.stderr.on("data", (text) => {
      log = log.slice(-MAX_LOG_CHARS) + text;
      if (log.includes(ready)) started.resolve();
    });
    this.#child = child;
    // Its children hold the same pipe, so this comes only when all are gone.
    this.#ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
      this.#child = undefined;
      process.off("exit", abandon);
      started.reject(new Error(`${program} did not start:\n${log}`));
    });
    using _deadline = setTimeout(abandon, MAX_START_MS);
    await started.promise;
  }

  async kill(): Promise<void> {
    if (this.#child) killFamily(this.#child);
    await this.#ended;
  }

  async stop(): Promise<void> {
    this.#child?.kill(this.#launch.stopSignal);
    await this.#ended;
  }
}
