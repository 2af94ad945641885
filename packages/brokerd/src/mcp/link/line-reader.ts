import type { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LineSplitter } from "@boxmaker/servicekit";
import { hasTooManyValues } from "@boxmaker/servicekit/service";
import { deserializeMessage, type JSONRPCMessage } from "@modelcontextprotocol/client";
import { MAX_WIRE_BYTES, tooMuch } from "./limits.ts";
import { Throttle } from "./throttle.ts";

/** A line without it is a server's logging. A failed parse would cost a hundred times this look. */
const MARK = Buffer.from('"jsonrpc"');

/** Hands on each message in a server's output, until that ends or `deliver` returns false. Throws at one too large. */
export async function readMessages(
  output: Readable,
  deliver: (message: JSONRPCMessage) => boolean,
): Promise<void> {
  const throttle = new Throttle();
  const splitter = new LineSplitter(MAX_WIRE_BYTES);
  for await (const chunk of output as AsyncIterable<Buffer>) {
    let beganMs = performance.now();
    for (const line of splitter.linesIn(chunk)) {
      if (!line) throw tooMuch();
      const message = messageIn(line);
      if (message && !deliver(message)) return;
      if (throttle.spent(performance.now() - beganMs)) await throttle.rest();
      // The SDK drops progress that it meets in the same turn as the result.
      else if (message && "method" in message) await nextTurn();
      beganMs = performance.now();
    }
  }
}

function messageIn(line: Buffer): JSONRPCMessage | undefined {
  if (!line.includes(MARK)) return undefined;
  if (hasTooManyValues(line)) throw tooMuch();
  try {
    return deserializeMessage(line.toString());
  } catch {
    // A server's log may quote a message.
    return undefined;
  }
}
