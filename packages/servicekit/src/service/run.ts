import { once } from "node:events";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { z } from "zod";
import { portSetting, readEnvironment } from "./environment.ts";
import { createLog, type Log } from "./log.ts";
import type { Meter } from "./meter.ts";

const LEVELS = ["debug", "info", "warn", "error"] as const;

export interface Service {
  /** Resolves if the service cannot go on. */
  readonly failed: Promise<BoxError>;
  /** Why it cannot do its job just now, in fixed words: anyone who reaches the ops port reads them. An error counts as its code. */
  unready(): Promise<string[]>;
  /** Finishes the work in hand and lets go of everything. */
  stop(): Promise<void>;
}

/** What the process lends to its service. */
export interface Hosting {
  /** Only when the ops port is set. */
  readonly meter?: Meter | undefined;
  /** A start that waits for something should end at this, by throwing `cancelled`. */
  readonly signalled?: AbortSignal;
}

function readProcessSettings() {
  const schema = z.object({
    BX_OPS_PORT: portSetting().optional(),
    BX_OPS_HOST: z.string().default("127.0.0.1"),
    BX_LOG_LEVEL: z.enum(LEVELS, `must be one of ${LEVELS.join(", ")}`).default("info"),
  });
  return readEnvironment(schema, process.env);
}

function die(log: Log, error: unknown): never {
  const known = error instanceof BoxError;
  log.fatal(known ? { code: error.code } : { code: "internal_error", err: error }, messageOf(error));
  process.exit(1);
}

/** A service's whole process: start, run until a signal or a failure, stop, exit. */
export async function runService(
  name: string,
  start: (log: Log, hosting: Hosting) => Promise<Service>,
): Promise<never> {
  const log = createLog(name);
  // Node would print these as plain text, among the JSON lines.
  process.removeAllListeners("warning").on("warning", ({ name, message }) => {
    log[name === "ExperimentalWarning" ? "debug" : "warn"]({ warning: name }, message);
  });
  // So would the HTTP server, when a streamed reply fails.
  console.error = (err: unknown): void => log.error({ err }, messageOf(err));
  process.on("uncaughtException", (error) => die(log, error));
  const stopping = new AbortController();
  const signalled = once(stopping.signal, "abort").then(() => undefined);
  // A parent that gives it a channel means it to stop with that parent, which may have gone already.
  for (const event of ["SIGTERM", "SIGINT", "disconnect"]) process.on(event, () => stopping.abort());
  if (process.connected === false) stopping.abort();
  let service: Service | undefined;
  const unready = async (): Promise<string[]> =>
    stopping.signal.aborted ? ["stopping"] : (service?.unready() ?? ["starting"]);
  try {
    const { BX_OPS_HOST: host, BX_OPS_PORT: port, BX_LOG_LEVEL: level } = readProcessSettings();
    log.level = level;
    const meter = port ? await (await import("./ops.ts")).serveOps(name, { host, port }, unready) : undefined;
    service = await start(log, { meter, signalled: stopping.signal });
    log.info("started");
    const failure = await Promise.race([signalled, service.failed]);
    stopping.abort();
    await service.stop();
    if (failure) throw failure;
  } catch (error) {
    if (service || errnoOf(error) !== "cancelled") die(log, error);
  }
  log.info("stopped");
  process.exit(0);
}
