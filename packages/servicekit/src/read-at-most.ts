import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { BoxError } from "@boxmaker/bxcore";

/** A whole file or pipe that a person named. It stops reading as soon as there is too much. */
export async function readAtMost(file: string, maxBytes: number): Promise<Buffer> {
  const bytes = await buffer(createReadStream(file, { end: maxBytes }));
  if (bytes.length <= maxBytes) return bytes;
  throw new BoxError("too_large", `${file} is over ${maxBytes} bytes; check that it is the right file`);
}
