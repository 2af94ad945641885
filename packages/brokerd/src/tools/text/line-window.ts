import { throwIfCancelled } from "../deadline.ts";
import { readRange } from "../files/read-range.ts";
import { holdsPrivateKey, KEY_SPAN_BYTES } from "./private-key.ts";

export const MAX_WINDOW_BYTES = 256 * 1024;
const SEEK_CHUNK_BYTES = 256 * 1024;

interface TextFile {
  readonly fd: number;
  /** The last byte of each line. */
  readonly lineEnd: number;
}

/** A place in a file: a line, counted from 1, and a number of bytes past its start. */
export interface Place {
  readonly line: number;
  readonly skip: number;
}

export interface LineWindow {
  readonly bytes: Buffer;
  /** Where to go on, if the size limit cut the window short. */
  readonly next?: Place;
  /** Whether a private key begins before the window ends, so that the window may hold part of it. */
  readonly keySeen: boolean;
}

/** Up to `lines` lines from `from`, in bounded memory. Empty if the file ends before that place. */
export async function readWindow(
  file: TextFile,
  from: Place,
  lines: number,
  signal: AbortSignal,
): Promise<LineWindow> {
  const { position, keySeen } = await seek(file, from, signal);
  const ahead = await readRange(file.fd, position, MAX_WINDOW_BYTES + KEY_SPAN_BYTES);
  const { length, next } = measure(ahead, file.lineEnd, from, lines);
  return {
    bytes: ahead.subarray(0, length),
    next,
    keySeen: keySeen || holdsPrivateKey(ahead.subarray(0, length + KEY_SPAN_BYTES)),
  };
}

/** Reads all that it passes over, since an offset must not get past a key's header unseen. */
async function seek(
  { fd, lineEnd }: TextFile,
  to: Place,
  signal: AbortSignal,
): Promise<{ position: number; keySeen: boolean }> {
  let [position, lines, skip, keySeen] = [0, to.line - 1, to.skip, false];
  while (lines > 0 || skip > 0) {
    throwIfCancelled(signal);
    const ahead = await readRange(fd, position, SEEK_CHUNK_BYTES + KEY_SPAN_BYTES);
    if (ahead.length === 0) break;
    const chunk = ahead.subarray(0, SEEK_CHUNK_BYTES);
    const passed = passLines(chunk, lineEnd, lines);
    lines -= passed.lines;
    const skipped = lines > 0 ? 0 : Math.min(skip, chunk.length - passed.length);
    const length = lines > 0 ? chunk.length : passed.length + skipped;
    skip -= skipped;
    keySeen ||= holdsPrivateKey(ahead.subarray(0, length + KEY_SPAN_BYTES));
    position += length;
  }
  return { position, keySeen };
}

/** How many whole lines, up to `wanted`, `bytes` starts with, and their length. */
function passLines(bytes: Buffer, lineEnd: number, wanted: number): { lines: number; length: number } {
  let [lines, length] = [0, 0];
  for (; lines < wanted; lines++) {
    const end = bytes.indexOf(lineEnd, length);
    if (end === -1) break;
    length = end + 1;
  }
  return { lines, length };
}

function measure(
  ahead: Buffer,
  lineEnd: number,
  from: Place,
  wanted: number,
): { length: number; next?: Place } {
  const { lines, length } = passLines(ahead.subarray(0, MAX_WINDOW_BYTES), lineEnd, wanted);
  if (lines === wanted) return { length };
  if (ahead.length <= MAX_WINDOW_BYTES) return { length: ahead.length };
  if (lines > 0) return { length, next: { line: from.line + lines, skip: 0 } };
  const cut = characterStart(ahead, MAX_WINDOW_BYTES);
  return { length: cut, next: { line: from.line, skip: from.skip + cut } };
}

/** A UTF-8 character has at most three continuation bytes, each 10xxxxxx. */
function characterStart(bytes: Buffer, position: number): number {
  let start = position;
  while (start > position - 3 && (bytes.readUInt8(start) & 0xc0) === 0x80) start--;
  return start;
}
