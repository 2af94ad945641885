import { setTimeout } from "node:timers/promises";
import { BoxError, messageOf, subjectsOf } from "@boxmaker/bxcore";
import { keepEveryServer, type Log, NATS_REDIALLING, type NatsSecurity } from "@boxmaker/servicekit/service";
import {
  AuthorizationError,
  connect,
  credsAuthenticator,
  type NatsConnection,
} from "@nats-io/transport-node";
import type { Topic, Wire } from "../world.ts";
import type { TeamKeys } from "./keys.ts";
import { ANNOUNCEMENTS, consoleCredentials, machineCredentials } from "./users.ts";

const CONNECT_MS = 5000;
const PING_MS = 10_000;
const FLUSH_MS = 2000;

export interface NatsWire extends Wire, AsyncDisposable {
  /** One try. Throws `config_invalid` if the keys are refused. Once it has succeeded, it reconnects by itself for ever. */
  connect(): Promise<NatsConnection>;
  connected(): boolean;
}

/** Waits for the server to answer, but not for a server that is away. */
export async function briefly(exchange: Promise<unknown>): Promise<void> {
  // Whatever is lost here, its sender sends again.
  await Promise.race([exchange.catch(() => undefined), setTimeout(FLUSH_MS, undefined, { ref: false })]);
}

async function dial(
  keys: TeamKeys,
  servers: readonly string[],
  security: NatsSecurity,
): Promise<NatsConnection> {
  return connect({
    name: "console-api",
    servers: [...servers],
    authenticator: credsAuthenticator(await consoleCredentials(keys)),
    ...security,
    timeout: CONNECT_MS,
    ...NATS_REDIALLING,
    ignoreAuthErrorAbort: true,
    pingInterval: PING_MS,
    noEcho: true,
  }).catch((error: unknown) => {
    // A busy server's "Authentication Timeout" is of that class too, and says nothing of the keys.
    const isRefused = error instanceof AuthorizationError && !/timeout/i.test(error.message);
    throw new BoxError(
      isRefused ? "config_invalid" : "service_unavailable",
      `cannot connect to NATS (${messageOf(error)}); see docs/runbook.md#the-console-cannot-reach-nats`,
    );
  });
}

/** Until it is connected, wakes and announcements reach this instance alone. */
export function createWire(
  keys: TeamKeys,
  servers: readonly string[],
  publicServers: readonly string[],
  log?: Log,
  security: NatsSecurity = {},
): NatsWire {
  let connection: NatsConnection | undefined;
  let isUp = true;
  async function follow(joined: NatsConnection): Promise<void> {
    for await (const status of joined.status()) {
      if (status.type === "error") log?.warn({ cause: status.error.message }, "NATS refused something");
      if (status.type !== "disconnect" && status.type !== "reconnect") continue;
      isUp = status.type === "reconnect";
      log?.warn({ server: status.server }, isUp ? "NATS is back" : "NATS is away");
    }
  }

  const listeners = new Set<(topic: Topic) => void>();
  const tell = (topic: Topic): void => {
    for (const listener of listeners) listener(topic);
  };
  const connected = (): boolean => isUp && connection?.isClosed() === false;
  const publish = (subject: string, text?: string): void => {
    if (connected()) connection?.publish(subject, text);
  };

  return {
    async connect() {
      if (connection) return connection;
      connection = await dial(keys, servers, security);
      keepEveryServer(connection, servers);
      void follow(connection);
      connection.subscribe(ANNOUNCEMENTS, {
        callback(error, message) {
          if (!error) tell(message.string() as Topic);
        },
      });
      return connection;
    },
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
      if (connection && connected()) await briefly(connection.flush());
      await connection?.close();
    },
  };
}
