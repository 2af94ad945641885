// Trying again after a failure, in a way that a crowd can do together.

const FIRST_RETRY_MS = 250;
const MAX_REDIAL_MS = 4000;

/** It doubles with each failure, and is spread at random so that those who failed together do not return together. */
export function backoffMs(failures: number, maxMs: number): number {
  return Math.ceil(Math.min(maxMs, FIRST_RETRY_MS * 2 ** (failures - 1)) * (0.5 + Math.random() / 2));
}

interface NatsServer {
  readonly reconnects: number;
  readonly didConnect: boolean;
}

/** Options for the NATS client: once it has connected, it reconnects for ever, whatever the wall clock does. */
export const NATS_REDIALLING = {
  maxReconnectAttempts: -1,
  // The client compares this wait with `Date.now()`, and would stall for as long as the clock was set back.
  reconnectDelayHandler: (): number => Number.NEGATIVE_INFINITY,
  // This delay is a timer's.
  reconnectToServer<Server extends NatsServer>(pool: readonly Server[]): { server: Server; delay: number } {
    const isFirst = pool.every(({ didConnect, reconnects }) => !didConnect && reconnects === 0);
    const rounds = Math.min(...pool.map(({ reconnects }) => reconnects));
    return { server: pool[0] as Server, delay: isFirst ? 0 : backoffMs(rounds + 1, MAX_REDIAL_MS) };
  },
};

interface NatsPool {
  getServers(): readonly { readonly gossiped: boolean }[];
  setServers(servers: string[]): void;
}

/** For a new connection. The client forgets each server that failed its first dial, and could be left with one that then dies. */
export function keepEveryServer(connection: NatsPool, servers: readonly string[]): void {
  const kept = connection.getServers().filter(({ gossiped }) => !gossiped);
  if (kept.length < servers.length) connection.setServers([...servers]);
}
