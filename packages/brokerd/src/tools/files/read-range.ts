import { read, readSync } from "node:fs";
import { promisify } from "node:util";
import { BoxError } from "@boxmaker/bxcore";

/** The largest file that `search` and `edit_file` take into memory. */
export const MAX_WHOLE_FILE_BYTES = 64 * 1024 * 1024;

const readInto = promisify(read);

/** `length` bytes from `position`, or fewer if the file ends first. */
export async function readRange(fd: number, position: number, length: number): Promise<Buffer> {
  const buffer = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await readInto(fd, buffer, filled, length - filled, position + filled);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return buffer.subarray(0, filled);
}

/** It blocks, so it is for worker threads. */
export function readWhole(fd: number, size: number, path: string): Buffer {
  if (size > MAX_WHOLE_FILE_BYTES)
    throw new BoxError("too_large", `${path} is over ${MAX_WHOLE_FILE_BYTES} bytes`);
  const buffer = Buffer.allocUnsafe(size);
  let filled = 0;
  for (let got = -1; filled < size && got !== 0; filled += got)
    got = readSync(fd, buffer, filled, size - filled, filled);
  return buffer.subarray(0, filled);
}
