import { ReadableStream } from "node:stream/web";
import type { SessionQuery } from "@boxmaker/bxcore";
import { Pace } from "../pace.ts";

const ITEMS_PER_CHUNK = 256;

/**
 * A reply that lists JSON texts, made a slice at a time so that decisions go on meanwhile. All are taken
 * before any is sent, so a slow reader keeps nothing open behind them.
 */
export async function jsonArray(
  texts: Iterable<string>,
  { offset = 0, limit = Infinity }: SessionQuery = {},
): Promise<Response> {
  const chunks = [Buffer.from("[")];
  const pace = new Pace();
  let items: string[] = [];
  function flush(): void {
    if (items.length > 0) chunks.push(Buffer.from((chunks.length > 1 ? "," : "") + items.join()));
    items = [];
  }
  let at = 0;
  for (const text of texts) {
    if (at >= offset + limit) break;
    if (at++ >= offset && items.push(text) === ITEMS_PER_CHUNK) flush();
    if (pace.due) await pace.rest();
  }
  flush();
  chunks.push(Buffer.from("]"));
  const length = `${chunks.reduce((sum, chunk) => sum + chunk.length, 0)}`;
  const headers = { "content-type": "application/json", "content-length": length };
  return new Response(ReadableStream.from(chunks) as globalThis.ReadableStream, { headers });
}
