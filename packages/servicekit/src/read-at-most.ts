import { createReadStream } from "node:fs";
import { BoxError } from "@boxmaker/bxcore";

/** A whole file or pipe that a person named. It stops reading as soon as there is too much. */
export async function readAtMost(file: string, maxBytes: number): Promise<Buffer> {
  const stream = createReadStream(file, { end: maxBytes });
  const chunks: Buffer[] = await stream.toArray();
  if (stream.bytesRead <= maxBytes) return Buffer.concat(chunks);
  throw new BoxError("too_large", `${file} is over ${maxBytes} bytes; check that it is the right file`);
}
