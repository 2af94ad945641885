import { execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection } from "./connection.ts";
import type { Run } from "./run.ts";

const MAX_START_MS = 30_000;
const POLL_MS = 1;

export interface Server {
  readonly socket: string;
  residentMib(): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

interface Launch {
  readonly command: readonly [program: string, ...args: string[]];
  readonly socket: string;
  readonly options?: SpawnOptions;
}

/** Resolves once the socket takes connections. The server is stopped with the run, if not before. */
export async function startServer(run: Run, { command, socket, options }: Launch): Promise<Server> {
  const [program, ...args] = command;
  let errors = "";
  let ended = false;
  const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const ending = new Promise((resolve) => child.on("close", resolve)).then(() => {
    ended = true;
  });
  child.on("error", ({ message }) => {
    errors += message;
  });
  child.stderr.on("data", (text) => {
    errors += text;
  });
  function stop(signal: NodeJS.Signals = "SIGINT"): Promise<void> {
    child.kill(signal);
    return ending;
  }
  function residentMib(): number {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)])) / 1024;
  }
  run.cleanUp.defer(stop);

  for (
    const deadlineMs = Date.now() + MAX_START_MS;
    !ended && Date.now() < deadlineMs;
    await sleep(POLL_MS)
  ) {
    using probe = await Connection.open(socket).catch(() => undefined);
    if (probe) return { socket, stop, residentMib };
  }
  throw new Error(`${command.join(" ")} did not start: ${errors}`);
}
