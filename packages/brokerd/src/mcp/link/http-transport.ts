import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { ValueCounter } from "@boxmaker/servicekit/service";
import {
  type JSONRPCMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { Agent, fetch } from "undici";
import { MAX_WIRE_BYTES, STREAM_ENDED, tooMuch } from "./limits.ts";

/** The SDK parses whatever it is given in one turn, so a flood of small events is given in pieces of this many. */
const LINES_PER_TURN = 64;
const NEWLINE = 0x0a;
const FAREWELL_MS = 1000;

/** With no auth provider, the SDK never posts a message again. A redirect to another origin is not followed. */
export class HttpTransport extends StreamableHTTPClientTransport {
  readonly #dispatcher: Agent;
  #closing: Promise<void> | undefined;

  constructor(url: string, headers: Record<string, string>) {
    // Each request has a time-out of its own, which may be longer than undici's five minutes.
    const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
    super(new URL(url), {
      requestInit: { headers },
      redirectPolicy: "same-origin",
      fetch: async (to, init) =>
        bounded((await fetch(to, { ...(init as object), dispatcher })) as unknown as Response),
    });
    this.#dispatcher = dispatcher;
  }

  /** The SDK would wait out the time-out of a request whose stream has ended. It ignores an error after the answer. */
  override send(message: JSONRPCMessage, options?: Parameters<Transport["send"]>[1]): Promise<void> {
    if (!("method" in message && "id" in message) || options?.onRequestStreamEnd)
      return super.send(message, options);
    const error = { code: STREAM_ENDED, message: "its stream ended before the answer" };
    const onRequestStreamEnd = (): void => this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    return super.send(message, { ...options, onRequestStreamEnd });
  }

  override close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    // A server that does not hear of it expires the session itself.
    const farewell = this.terminateSession().catch(() => undefined);
    await Promise.race([farewell, sleep(FAREWELL_MS, undefined, { ref: false })]);
    await super.close();
    await this.#dispatcher.destroy();
  }
}

function bounded(response: Response): Response {
  const { body, status, statusText, headers } = response;
  return body
    ? new Response(ReadableStream.from(piecesOf(body)), { status, statusText, headers: [...headers] })
    : response;
}

async function* piecesOf(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const values = new ValueCounter();
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_WIRE_BYTES || values.overflows(chunk)) throw tooMuch();
    for (let start = 0; start < chunk.length; ) {
      if (start > 0) await nextTurn();
      let end = start;
      for (let lines = 0; lines < LINES_PER_TURN && end < chunk.length; lines++)
        end = chunk.indexOf(NEWLINE, end) + 1 || chunk.length;
      yield chunk.subarray(start, end);
      start = end;
    }
  }
}
