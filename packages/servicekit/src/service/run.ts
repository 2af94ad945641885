import { BoxError, messageOf } from "@boxmaker/bxcore";
import { createLog, type Log } from "./log.ts";

export interface Service {
  /** Resolves if the service cannot go on. */
  readonly failed: Promise<BoxError>;
  /** Finishes the work in hand and lets go of everything. */
  stop(): Promise<void>;
}

/** A service's whole process: start, run until a signal or a failure, stop, exit. */
export async function runService(name: string, start: (log: Log) => Promise<Service>): Promise<never> {
  const log = createLog(name);
  const signalled = new Promise<void>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve());
  });
  try {
    const service = await start(log);
    log.info("started");
    const failure = await Promise.race([signalled, service.failed]);
    await service.stop();
    if (failure) throw failure;
  } catch (error) {
    const known = error instanceof BoxError;
    log.fatal(known ? { code: error.code } : { code: "internal_error", err: error }, messageOf(error));
    process.exit(1);
  }
  log.info("stopped");
  process.exit(0);
}
