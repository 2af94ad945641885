import { destination, type LevelWithSilent, type Logger, pino, stdTimeFunctions } from "pino";

export type Log = Logger;

/** JSON lines on standard error, written at once so that the last one survives an exit. */
export function createLog(service: string, level: LevelWithSilent = "info"): Log {
  const stream = destination({ fd: 2, sync: true });
  // A full disk must not turn a line of this log into a crash.
  stream.on("error", () => undefined);
  return pino({ level, base: { service, pid: process.pid }, timestamp: stdTimeFunctions.isoTime }, stream);
}
