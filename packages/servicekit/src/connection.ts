import { addAbortListener } from "node:events";
import type { Agent, ClientRequest, IncomingMessage } from "node:http";
import { BoxError, type ErrorReply, MAX_MESSAGE_BYTES, messageOf, PROTOCOL_VERSION } from "@boxmaker/bxcore";

// An `import` of node:http would evaluate its lazy exports, and so load a whole WebSocket client.
const http = process.getBuiltinModule("node:http");

export const PROTOCOL_HEADER = "boxmaker-protocol";
const PROTOCOL = `${PROTOCOL_VERSION}`;

/** When a caller gives up, with `cancelled`: at a signal, or after so many milliseconds, which costs less. */
export type Patience = AbortSignal | number;

export function messageTooLarge(): BoxError {
  return new BoxError("too_large", `a message may have at most ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`);
}

/** Inside a sandbox, the URL of its door to the broker. An `AgentClient` takes it in place of a socket. */
export function doorUrl(): string | undefined {
  return process.env.BX_URL || undefined;
}

/** HTTP to one service, on a Unix socket or at a sandbox's door. Connections are kept alive, and do not keep the process alive. */
export class Connection {
  readonly #socketPath: string;
  readonly #door: URL | undefined;
  readonly #agent: Agent;

  constructor(address: string) {
    this.#door = address.startsWith("http://") ? new URL(address) : undefined;
    // Errors name this, so it must not hold the door's token.
    this.#socketPath = this.#door ? "the sandbox's door" : address;
    // Straight to the proxy, whatever NO_PROXY says: there is no other way out.
    this.#agent = new http.Agent(
      this.#door ? { proxyEnv: { HTTP_PROXY: process.env.HTTP_PROXY } } : { keepAlive: true },
    );
  }

  /** GETs, or POSTs `body`, which as a string is JSON already. Throws the service's own error, or `service_unavailable` if it gave none. */
  async json<Reply>(path: string, body?: unknown, patience?: Patience): Promise<Reply> {
    using exchange = this.#send(path, body, patience);
    return JSON.parse(await exchange.text(await exchange.accepted())) as Reply;
  }

  /** The lines of a streamed reply, in batches as they arrive. */
  async *lines(path: string, signal?: AbortSignal, body?: unknown): AsyncGenerator<string[]> {
    using exchange = this.#send(path, body, signal);
    const response = await exchange.accepted();
    let rest = "";
    try {
      for await (const chunk of response.setEncoding("utf8")) {
        const lines = (rest + chunk).split("\n");
        rest = lines.pop() ?? "";
        if (lines.length > 0) yield lines;
      }
    } catch (error) {
      throw exchange.lost(error);
    }
  }

  close(): void {
    this.#agent.destroy();
  }

  #send(path: string, body: unknown, patience?: Patience): Exchange {
    const json = typeof body === "string" ? body : JSON.stringify(body);
    const bytes = Buffer.byteLength(json ?? "");
    if (bytes > MAX_MESSAGE_BYTES) throw messageTooLarge();
    if (typeof patience === "object" && patience.aborted) throw cancelled(patience.reason);
    // Without a `servername`, Node works one out for TLS with an address pattern that takes 2 ms to compile.
    const route = { agent: this.#agent, servername: "" };
    const door = this.#door;
    const host = door?.host ?? "localhost";
    const request = http.request({
      ...route,
      method: json === undefined ? "GET" : "POST",
      ...(door ? { host: door.hostname, port: door.port } : { socketPath: this.#socketPath }),
      path: (door?.pathname ?? "") + path,
      // Node sends a list as it is, and a body that is text in the same write.
      // Only to an object can it add the proxy's login.
      headers: door
        ? { host, "content-type": "application/json", "content-length": bytes, [PROTOCOL_HEADER]: PROTOCOL }
        : [
            "host",
            host,
            "content-type",
            "application/json",
            "content-length",
            `${bytes}`,
            PROTOCOL_HEADER,
            PROTOCOL,
          ],
    });
    return new Exchange(this.#socketPath, request.end(json), patience);
  }
}

/** One request that has been sent. */
class Exchange implements Disposable {
  readonly #socketPath: string;
  readonly #request: ClientRequest;
  readonly #watch: Disposable | undefined;
  #gaveUp = false;

  constructor(socketPath: string, request: ClientRequest, patience?: Patience) {
    this.#socketPath = socketPath;
    this.#request = request;
    const giveUp = (): void => {
      this.#gaveUp = true;
      request.destroy(new Error("given up"));
    };
    this.#watch =
      typeof patience === "number"
        ? setTimeout(giveUp, patience)
        : patience && addAbortListener(patience, giveUp);
  }

  /** Throws the service's own error if it refused. */
  async accepted(): Promise<IncomingMessage> {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      this.#request.on("response", resolve).on("error", (error) => reject(this.lost(error)));
    });
    if (response.statusCode === 200) return response;
    const { error } = JSON.parse(await this.text(response)) as ErrorReply;
    throw new BoxError(error.code, error.message);
  }

  text(response: IncomingMessage): Promise<string> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      response
        .on("data", (chunk: Buffer) => chunks.push(chunk))
        .on("end", () => resolve(Buffer.concat(chunks).toString()))
        .on("error", (error) => reject(this.lost(error)));
    });
  }

  lost(cause: unknown): BoxError {
    if (this.#gaveUp) return cancelled(cause);
    const why = `no answer on ${this.#socketPath} (${messageOf(cause)})`;
    return new BoxError("service_unavailable", `${why}; see docs/runbook.md#service-unavailable`, { cause });
  }

  [Symbol.dispose](): void {
    this.#watch?.[Symbol.dispose]();
  }
}

function cancelled(cause: unknown): BoxError {
  return new BoxError("cancelled", "cancelled", { cause });
}
