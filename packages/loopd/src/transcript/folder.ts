import { hash } from "node:crypto";
import { closeSync, fstatSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { writeDurably } from "@boxmaker/servicekit";
import { endsTurn, type Place } from "./lines.ts";

const NAME_HASH_DIGITS = 12;
const FILE_NAME = new RegExp(`^(.+)\\.[0-9a-f]{${NAME_HASH_DIGITS}}\\.jsonl$`);
/** More than a line that ends a turn. */
const TAIL_BYTES = 4096;

/** The hash keeps `Plan` and `plan` apart on a file system that ignores case. */
export function transcriptFile(folder: string, session: string): string {
  return join(folder, `${session}.${hash("sha256", session).slice(0, NAME_HASH_DIGITS)}.jsonl`);
}

export function sessionsIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const session = FILE_NAME.exec(name)?.[1];
    return session && transcriptFile(folder, session) === join(folder, name) ? [session] : [];
  });
}

/** With no place, the file's last bytes. */
export function readPart(file: string, place?: Place): Buffer {
  const fd = openSync(file, "r");
  try {
    const { offset, bytes } = place ?? {
      offset: Math.max(fstatSync(fd).size - TAIL_BYTES, 0),
      bytes: TAIL_BYTES,
    };
    const data = Buffer.alloc(bytes);
    return data.subarray(0, readSync(fd, data, 0, bytes, offset));
  } finally {
    closeSync(fd);
  }
}

/** Copies a part of a transcript to a file beside it. The name goes by the content, so a repeat adds nothing. */
export function setAside(file: string, place: Place): void {
  const data = readPart(file, place);
  writeDurably(`${file}.torn-${place.offset}-${hash("sha256", data).slice(0, NAME_HASH_DIGITS)}`, data);
}

/** Reads only the end, so that starting does not cost the sum of all conversations. */
export function isAtRest(folder: string, session: string): boolean {
  return endsTurn(readPart(transcriptFile(folder, session)));
}
