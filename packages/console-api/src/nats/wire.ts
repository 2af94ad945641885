import { setTimeout } from "node:timers/promises";
import { BoxError, messageOf, subjectsOf } from "@boxmaker/bxcore";
import type { Log } from "@boxmaker/servicekit/service";
import { connect, credsAuthenticator, type NatsConnection } from "@nats-io/transport-node";
import type { Topic, Wire } from "../world.ts";
import type { TeamKeys } from "./keys.ts";
import { ANNOUNCEMENTS, consoleCredentials, machineCredentials } from "./users.ts";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;
const PING_MS = 10_000;
const FLUSH_MS = 2000;

export interface NatsWire extends Wire, AsyncDisposable {
  readonly connection: NatsConnection;
  connected(): boolean;
}

/** Waits for the server to answer, but not for a server that is away. */
export async function briefly(exchange: Promise<unknown>): Promise<void> {
  // Whatever is lost here, its sender sends again.
  await Promise.race([exchange.catch(() => undefined), setTimeout(FLUSH_MS, undefined, { ref: false })]);
}

/** The first connection must succeed, so that a wrong address or key is heard of. After it, this never gives up. */
export async function connectWire(
  keys: TeamKeys,
  servers: readonly string[],
  publicServers: readonly string[],
  log?: Log,
): Promise<NatsWire> {
  const connection = await connect({
    name: "console-api",
    servers: [...servers],
    authenticator: credsAuthenticator(await consoleCredentials(keys)),
    // The client ignores the scheme, and would go on in the clear with a server that offered no TLS.
    ...(servers.some((server) => server.startsWith("tls:")) && { tls: {} }),
    timeout: CONNECT_MS,
    maxReconnectAttempts: -1,
    reconnectTimeWait: RECONNECT_MS,
    ignoreAuthErrorAbort: true,
    pingInterval: PING_MS,
    noEcho: true,
  }).catch((error: unknown) => {
    throw new BoxError(
      "service_unavailable",
      `cannot connect to NATS (${messageOf(error)}); see docs/runbook.md#the-console-cannot-reach-nats`,
    );
  });

  let isUp = true;
  void (async () => {
    for await (const status of connection.status()) {
      if (status.type === "error") log?.warn({ cause: status.error.message }, "NATS refused something");
      if (status.type !== "disconnect" && status.type !== "reconnect") continue;
      isUp = status.type === "reconnect";
      log?.warn({ server: status.server }, isUp ? "NATS is back" : "NATS is away");
    }
  })();

  const listeners = new Set<(topic: Topic) => void>();
  const tell = (topic: Topic): void => {
    for (const listener of listeners) listener(topic);
  };
  connection.subscribe(ANNOUNCEMENTS, {
    callback(error, message) {
      if (!error) tell(message.string() as Topic);
    },
  });
  const connected = (): boolean => isUp && !connection.isClosed();
  const publish = (subject: string, text?: string): void => {
    if (connected()) connection.publish(subject, text);
  };

  return {
    connection,
    connected,
    wake: (machine) => publish(subjectsOf(machine).wake),
    announce(topic) {
      publish(ANNOUNCEMENTS, topic);
      tell(topic);
    },
    onAnnounced(listener) {
      listeners.add(listener);
      return { [Symbol.dispose]: () => void listeners.delete(listener) };
    },
    admit: async (machine) => ({
      servers: [...publicServers],
      credentials: await machineCredentials(keys, machine),
    }),
    async [Symbol.asyncDispose]() {
      if (connected()) await briefly(connection.flush());
      await connection.close();
    },
  };
}
