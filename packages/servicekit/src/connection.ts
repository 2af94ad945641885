import type { Agent, IncomingMessage } from "node:http";
import { BoxError, type ErrorReply, MAX_MESSAGE_BYTES, messageOf } from "@boxmaker/bxcore";

// An `import` of node:http would evaluate its lazy exports, and so load a whole WebSocket client.
const http = process.getBuiltinModule("node:http");

export function messageTooLarge(): BoxError {
  return new BoxError("too_large", `a message may have at most ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`);
}

/** HTTP to one service on a Unix socket. Connections are kept alive, and do not keep the process alive. */
export class Connection {
  readonly #socketPath: string;
  readonly #agent: Agent = new http.Agent({ keepAlive: true });

  constructor(socketPath: string) {
    this.#socketPath = socketPath;
  }

  /** GETs, or POSTs `body`, which as a string is JSON already. Throws the service's own error, or `service_unavailable` if it gave none. */
  async json<Reply>(path: string, body?: unknown, signal?: AbortSignal): Promise<Reply> {
    const response = await this.#send(path, body, signal);
    return JSON.parse(await this.#text(response, signal)) as Reply;
  }

  /** The lines of a streamed reply, in batches as they arrive. */
  async *lines(path: string, signal?: AbortSignal): AsyncGenerator<string[]> {
    const response = await this.#send(path, undefined, signal);
    let rest = "";
    try {
      for await (const chunk of response.setEncoding("utf8")) {
        const lines = (rest + chunk).split("\n");
        rest = lines.pop() ?? "";
        if (lines.length > 0) yield lines;
      }
    } catch (error) {
      throw this.#lost(error, signal);
    }
  }

  close(): void {
    this.#agent.destroy();
  }

  async #send(path: string, body: unknown, signal?: AbortSignal): Promise<IncomingMessage> {
    const json =
      body === undefined ? undefined : Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
    if (json && json.length > MAX_MESSAGE_BYTES) throw messageTooLarge();
    const method = body === undefined ? "GET" : "POST";
    const headers = body === undefined ? undefined : { "content-type": "application/json" };
    // Without a `servername`, Node works one out for TLS with an address pattern that takes 2 ms to compile.
    const route = { socketPath: this.#socketPath, agent: this.#agent, servername: "" };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      http
        .request({ ...route, method, path, headers, signal }, resolve)
        .on("error", (error) => reject(this.#lost(error, signal)))
        .end(json);
    });
    if (response.statusCode === 200) return response;
    const { error } = JSON.parse(await this.#text(response, signal)) as ErrorReply;
    throw new BoxError(error.code, error.message);
  }

  #text(response: IncomingMessage, signal?: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      let text = "";
      response
        .setEncoding("utf8")
        .on("data", (chunk: string) => {
          text += chunk;
        })
        .on("end", () => resolve(text))
        .on("error", (error) => reject(this.#lost(error, signal)));
    });
  }

  #lost(cause: unknown, signal?: AbortSignal): BoxError {
    if (signal?.aborted) return new BoxError("cancelled", "cancelled", { cause });
    const why = `no answer on ${this.#socketPath} (${messageOf(cause)})`;
    return new BoxError("service_unavailable", `${why}; see docs/runbook.md#service-unavailable`, { cause });
  }
}
