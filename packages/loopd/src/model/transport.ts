import { addAbortListener } from "node:events";
import type { Agent, IncomingMessage } from "node:http";
import { errnoOf } from "@boxmaker/bxcore";
import { EndpointError, wordsOf } from "./failure.ts";
import { isStream, refusalIn } from "./refusal.ts";

/** A model on a CPU can take minutes over a long prompt before it says anything. */
const MAX_SILENCE_MS = 10 * 60_000;
const MAX_REPLY_CHARS = 64 * 1024 * 1024;

/** By protocol. Turns share their connections, so that idle ones do not pile up. */
const agents = new Map<string, Agent>();

/** Rewrites whole lines of one reply's event stream. */
export type LineMender = (lines: string) => string;

export interface Outgoing {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: readonly Buffer[];
  readonly signal: AbortSignal;
  readonly mend?: LineMender;
}

type Sink = ReadableStreamDefaultController<Uint8Array>;

/**
 * POSTs over node:http, and gives the reply's whole lines. It never follows a redirect, which would hand the
 * transcript and the key to a server that nobody chose, and it takes no proxy from the environment for the
 * same reason. The stream's errors, a refusal among them, continue the sentence "the model at URL …".
 */
export function post(outgoing: Outgoing): ReadableStream<Uint8Array> {
  let exchange: Exchange;
  return new ReadableStream({
    start(sink) {
      exchange = new Exchange(outgoing, sink);
    },
    cancel: (reason) => exchange.fail(reason),
  });
}

class Exchange {
  readonly #outgoing: Outgoing;
  readonly #watch: Disposable;
  /** Absent once the stream has ended. */
  #sink: Sink | undefined;
  #hangUp: (() => void) | undefined;

  constructor(outgoing: Outgoing, sink: Sink) {
    this.#outgoing = outgoing;
    this.#sink = sink;
    this.#send();
    this.#watch = addAbortListener(outgoing.signal, () => this.fail(outgoing.signal.reason));
  }

  fail(reason: unknown): void {
    const sink = this.#finish();
    if (!sink) return;
    this.#hangUp?.();
    sink.error(reason);
  }

  #finish(): Sink | undefined {
    const sink = this.#sink;
    this.#sink = undefined;
    this.#watch[Symbol.dispose]();
    return sink;
  }

  #send(): void {
    const { url, headers, body } = this.#outgoing;
    const http =
      url.protocol === "https:"
        ? process.getBuiltinModule("node:https")
        : process.getBuiltinModule("node:http");
    const agent = agents.get(url.protocol) ?? new http.Agent({ keepAlive: true });
    agents.set(url.protocol, agent);
    const bytes = body.reduce((sum, part) => sum + part.length, 0);
    const request = http.request(url, {
      method: "POST",
      agent,
      headers: [...Object.entries(headers).flat(), "host", url.host, "content-length", `${bytes}`],
      timeout: MAX_SILENCE_MS,
    });
    let answered = false;
    this.#hangUp = () => request.destroy();
    request.on("response", (response) => {
      answered = true;
      response.setEncoding("utf8");
      if (isStream(response)) this.#read(response);
      else void refusalIn(response).then((refusal) => this.fail(refusal));
    });
    request.on("timeout", () => {
      this.fail(new EndpointError(`said nothing for ${MAX_SILENCE_MS / 60_000} minutes`));
    });
    request.on("error", (error) => {
      if (answered || !this.#sink) return;
      // The server closed a kept-alive connection just as it was reused.
      if (request.reusedSocket && errnoOf(error) === "ECONNRESET") this.#send();
      else this.fail(new EndpointError(`cannot be reached (${wordsOf(error)})`, { transient: true }));
    });
    for (const part of body) request.write(part);
    request.end();
  }

  #read(response: IncomingMessage): void {
    const { mend } = this.#outgoing;
    let rest = "";
    let received = 0;
    response.on("data", (chunk: string) => {
      received += chunk.length;
      if (received > MAX_REPLY_CHARS) {
        return this.fail(new EndpointError(`sent more than ${MAX_REPLY_CHARS / 2 ** 20} MiB`));
      }
      const end = chunk.lastIndexOf("\n") + 1;
      if (end > 0) {
        const lines = rest + chunk.slice(0, end);
        rest = "";
        this.#sink?.enqueue(Buffer.from(mend ? mend(lines) : lines));
      }
      rest += chunk.slice(end);
    });
    // A dropped connection leaves a stream with no ending, which is then read as broken off.
    const close = (): void => this.#finish()?.close();
    response.on("end", close).on("error", close);
  }
}
