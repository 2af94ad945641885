import { closeSync, fstatSync, readSync } from "node:fs";
import { notText } from "../files/failures.ts";
import type { Folder } from "../files/folder.ts";
import { readWhole } from "../files/read-range.ts";
import { isUtf16, looksBinary } from "../text/binary.ts";

const FIRST_READ_BYTES = 128 * 1024;

/** System calls are most of a search's time, so a file that fits one buffer takes three: open, read and close. */
export class Reader {
  readonly #start = Buffer.allocUnsafe(FIRST_READ_BYTES);

  /** The bytes of a file that was listed as regular, good until the next call. Nothing if it is binary. */
  textOf(folder: Folder, name: string): Buffer | undefined {
    const fd = folder.openListed(name);
    try {
      const start = this.#start.subarray(0, readSync(fd, this.#start, 0, FIRST_READ_BYTES, 0));
      if (isUtf16(start)) throw notText(folder.pathOf(name));
      if (looksBinary(start)) return undefined;
      return start.length < FIRST_READ_BYTES ? start : readWhole(fd, fstatSync(fd).size, folder.pathOf(name));
    } finally {
      closeSync(fd);
    }
  }
}
