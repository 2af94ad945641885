import { isLossyInteger, MAX_MESSAGE_BYTES } from "@boxmaker/bxcore";
import { LineSplitter, messageTooLarge } from "@boxmaker/servicekit";
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  type Transport,
} from "@modelcontextprotocol/server";

const MANY_DIGITS = /\d{16}/;

/** Standard input and output. The SDK's own is silent at a bad line, ends at a long one and rounds long integers. */
export class Stdio implements Transport {
  onclose?: (() => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  onmessage?: ((message: JSONRPCMessage) => void) | undefined;
  #closed = false;

  async start(): Promise<void> {
    const splitter = new LineSplitter(MAX_MESSAGE_BYTES);
    const close = (): void => void this.close();
    process.stdout.on("error", close);
    process.stdin.on("error", close).on("end", close).on("close", close);
    process.stdin.on("data", (chunk: Buffer) => {
      for (const line of splitter.linesIn(chunk)) {
        if (line) this.#take(line.toString());
        else this.#refuse(undefined, ProtocolErrorCode.InvalidRequest, messageTooLarge().message);
      }
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#closed) process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    process.stdin.pause();
    this.onclose?.();
  }

  #take(line: string): void {
    if (line.trim() === "") return;
    let given: { id?: unknown; method?: unknown } | undefined;
    let message: JSONRPCMessage;
    try {
      given = JSON.parse(line);
      message = parseJSONRPCMessage(given);
    } catch {
      if (given === undefined) this.#refuse(undefined, ProtocolErrorCode.ParseError, "a line is not JSON");
      else
        this.#refuse(
          given?.method && given.id,
          ProtocolErrorCode.InvalidRequest,
          "a line is not a JSON-RPC message",
        );
      return;
    }
    const lossy = given?.method === "tools/call" && MANY_DIGITS.test(line) && lossyArgumentIn(line);
    const why = `Boxmaker would have to round the integer ${lossy}, so nothing was run; send it as a string`;
    if (lossy) this.#refuse(given?.id, ProtocolErrorCode.InvalidParams, why);
    else this.onmessage?.(message);
  }

  #refuse(id: unknown, code: number, message: string): void {
    this.onerror?.(new Error(message));
    const known = typeof id === "string" || typeof id === "number";
    void this.send({ jsonrpc: "2.0", ...(known && { id }), error: { code, message } });
  }
}

/** A rounded id would act on another record than the one meant. */
function lossyArgumentIn(line: string): string | undefined {
  const lossy = (_key: string, value: unknown, { source }: { source?: string } = {}): unknown =>
    typeof value === "number" && isLossyInteger(source) ? BigInt(source as string) : value;
  const find = (value: unknown): string | undefined => {
    if (typeof value === "bigint") return `${value}`;
    return typeof value === "object" && value !== null
      ? Object.values(value).map(find).find(Boolean)
      : undefined;
  };
  try {
    return find(JSON.parse(line, lossy).params?.arguments);
  } catch {
    // It nests too deeply, for which the broker will refuse it.
    return undefined;
  }
}
