import { randomInt } from "node:crypto";
import { createServer } from "node:net";

export const LOOPBACK = "127.0.0.1";
export const MAX_START_MS = 60_000;
export const POSTGRES_READY = "database system is ready to accept connections";
export const NATS_READY = "Server is ready";

/** Below the range that systems hand to outgoing connections, which could take a port while its server is down. */
const PORTS = [15_000, 32_000] as const;

export interface TestServer extends AsyncDisposable {
  /** The same after a restart. */
  readonly url: string;
  /** SIGKILL for every process of the server. Resolves when they are gone. */
  kill(): Promise<void>;
  /** Starts it again, on the data that it had. Resolves when it serves. */
  start(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const port = randomInt(...PORTS);
  const isFree = await new Promise<boolean>((resolve, reject) => {
    const probe = createServer()
      .on("error", (error: NodeJS.ErrnoException) =>
        error.code === "EADDRINUSE" ? resolve(false) : reject(error),
      )
      .listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
  return isFree ? port : freePort();
}

export function postgresUrl(host: string, port: number, password: string): string {
  return `postgres://postgres:${password}@${host}:${port}/postgres`;
}
