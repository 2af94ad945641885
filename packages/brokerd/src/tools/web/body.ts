import { promisify } from "node:util";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";

export const ACCEPTED_ENCODINGS = "gzip, br";

const DECOMPRESSORS = new Map<string, "unzip" | "brotliDecompress">([
  ["gzip", "unzip"],
  ["x-gzip", "unzip"],
  ["deflate", "unzip"],
  ["br", "brotliDecompress"],
]);

/** The limit holds on the wire and again after decompression, which stops as soon as it is passed. */
export async function readBody(
  stream: AsyncIterable<Buffer>,
  encoding: string | undefined,
  maxBytes: number,
): Promise<Buffer> {
  const tooLarge = (): BoxError => new BoxError("too_large", `the response is over ${maxBytes} bytes`);
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge();
      chunks.push(chunk);
    }
    return await decompress(Buffer.concat(chunks), encoding?.toLowerCase() || "identity", maxBytes);
  } catch (error) {
    if (error instanceof BoxError) throw error;
    if (errnoOf(error) === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    throw new BoxError("bad_response", `the response cannot be read: ${messageOf(error)}`);
  }
}

async function decompress(bytes: Buffer, encoding: string, maxOutputLength: number): Promise<Buffer> {
  if (encoding === "identity" || bytes.length === 0) return bytes;
  const name = DECOMPRESSORS.get(encoding);
  if (!name) throw new Error("its content encoding is not one that was asked for");
  const zlib = await import("node:zlib");
  return promisify<Buffer, object, Buffer>(zlib[name])(bytes, { maxOutputLength });
}
