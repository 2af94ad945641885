import {
  type Enrolment,
  type LinkVerb,
  messageOf,
  ORDINAL_HEADER,
  PATIENCE_HEADER,
  subjectsOf,
} from "@boxmaker/bxcore";
import { keepEveryServer, NATS_REDIALLING, type NatsSecurity } from "@boxmaker/servicekit/service";
import {
  connect,
  credsAuthenticator,
  headers,
  type NatsConnection,
  RequestError,
  TimeoutError,
} from "@nats-io/transport-node";
import type { ConsoleLink } from "./world.ts";

const CONNECT_TIMEOUT_MS = 5000;
/** Two unanswered pings end a connection, such as one that a laptop slept through. */
const PING_INTERVAL_MS = 20_000;
/** A reply dies with the instance that owed it, so the wait starts short. It grows to suit a slow line. */
const MIN_PATIENCE_MS = 4000;
const MAX_PATIENCE_MS = 64_000;
const PATIENCE_PER_REPLY_TIME = 4;

/** Connects when first asked, and from then on reconnects by itself. */
export class NatsLink implements ConsoleLink {
  readonly #servers: string[];
  readonly #credentials: Uint8Array;
  readonly #security: NatsSecurity;
  readonly #subjects: ReturnType<typeof subjectsOf>;
  readonly #listeners = new Set<() => void>();
  readonly #unanswered = new Set<(error: Error) => void>();
  readonly #run = crypto.randomUUID();
  #sent = 0;
  #connection: NatsConnection | undefined;
  #connected = false;
  #closed = false;
  #dialling: Promise<NatsConnection> | undefined;
  #patienceMs = MIN_PATIENCE_MS;

  constructor({ servers, machine }: Enrolment, credentials: string, security: NatsSecurity) {
    this.#security = security;
    this.#servers = servers;
    this.#credentials = Buffer.from(credentials);
    this.#subjects = subjectsOf(machine);
  }

  async ask(verb: LinkVerb, message: unknown): Promise<unknown> {
    const connection = await this.#connect();
    const began = performance.now();
    const timeout = this.#patienceMs;
    const told = headers();
    told.set(PATIENCE_HEADER, `${timeout}`);
    told.set(ORDINAL_HEADER, `${this.#run}.${++this.#sent}`);
    const lost = Promise.withResolvers<never>();
    this.#unanswered.add(lost.reject);
    try {
      const reply = await Promise.race([
        lost.promise,
        connection.request(this.#subjects.say(verb), JSON.stringify(message), { timeout, headers: told }),
      ]);
      if (verb === "batch") this.#allow(PATIENCE_PER_REPLY_TIME * (performance.now() - began));
      return reply.json();
    } catch (error) {
      if (error instanceof RequestError && error.isNoResponders())
        throw new Error("NATS answers, but no console-api is connected to it");
      if (!(error instanceof TimeoutError)) throw error;
      this.#allow(2 * timeout);
      throw new Error(`no answer in ${Math.round(timeout / 1000)} s`);
    } finally {
      this.#unanswered.delete(lost.reject);
    }
  }

  onWake(listener: () => void): Disposable {
    this.#listeners.add(listener);
    return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#connection?.close();
  }

  #allow(ms: number): void {
    this.#patienceMs = Math.min(MAX_PATIENCE_MS, Math.max(MIN_PATIENCE_MS, Math.ceil(ms)));
  }

  #wake(): void {
    for (const listener of this.#listeners) listener();
  }

  async #connect(): Promise<NatsConnection> {
    if (this.#closed) throw new Error("the forwarder is stopping");
    if (this.#connection?.isClosed() === false) {
      if (this.#connected) return this.#connection;
      throw lostConnection();
    }
    this.#dialling ??= this.#dial().finally(() => {
      this.#dialling = undefined;
    });
    return this.#dialling;
  }

  async #dial(): Promise<NatsConnection> {
    const connection = await connect({
      servers: [...this.#servers],
      authenticator: credsAuthenticator(this.#credentials),
      inboxPrefix: this.#subjects.inbox,
      ...this.#security,
      timeout: CONNECT_TIMEOUT_MS,
      ...NATS_REDIALLING,
      pingInterval: PING_INTERVAL_MS,
    }).catch((error: unknown) => {
      throw new Error(`NATS at ${this.#servers.join(", ")}: ${messageOf(error)}`);
    });
    keepEveryServer(connection, this.#servers);
    this.#connection = connection;
    this.#connected = true;
    connection.subscribe(this.#subjects.wake, { callback: () => this.#wake() });
    void this.#follow(connection);
    if (this.#closed) await connection.close();
    return connection;
  }

  async #follow(connection: NatsConnection): Promise<void> {
    for await (const { type } of connection.status()) {
      if (connection !== this.#connection) return;
      if (type === "reconnect") {
        this.#connected = true;
        this.#wake();
      } else if (type === "disconnect") {
        this.#connected = false;
        // NATS stores nothing, so a reply that is owed will not come.
        for (const fail of this.#unanswered) fail(lostConnection());
      }
    }
  }
}

function lostConnection(): Error {
  return new Error("the connection to NATS was lost");
}
