// A line is an entry's JSON with a checksum as its first member. Each checksum goes on from the one
// before, so a line that was changed, moved or taken out is noticed. This is against accidents only.
import { crc32 } from "node:zlib";
import { BoxError } from "@boxmaker/bxcore";
import { type Entry, TRANSCRIPT_VERSION } from "./entries.ts";

const OPENING = '{"crc":"';
const HEAD_BYTES = `${OPENING}00000000",`.length;
const TYPE_AT = HEAD_BYTES + '"type":"'.length;
const NEWLINE = 0x0a;
const QUOTE = 0x22;

/** Where a line is in its file, without its line end. */
export interface Place {
  readonly offset: number;
  readonly bytes: number;
}

/** A line that matches its checksum. Parsing it costs ten times as much as that check, so it is left to the reader. */
export interface Line {
  readonly data: Buffer;
  readonly place: Place;
  readonly crc: number;
}

/** What comes before a part of a file. */
export interface Start {
  readonly offset: number;
  readonly crc: number;
  readonly lines: number;
}

function headOf(crc: number): string {
  return `${OPENING}${crc.toString(16).padStart(8, "0")}",`;
}

export function encodeLine({ type, ...rest }: Entry, previous: number): { data: Buffer; crc: number } {
  const members = JSON.stringify({ type, ...rest }).slice(1);
  const crc = crc32(members, previous);
  return { data: Buffer.from(`${headOf(crc)}${members}\n`), crc };
}

export function decodeEntry(line: Buffer): Entry {
  return JSON.parse(`{${line.toString("utf8", HEAD_BYTES)}`) as Entry;
}

/** An entry is written with its `type` first. */
export function typeOf(line: Buffer): Entry["type"] {
  return line.toString("latin1", TYPE_AT, line.indexOf(QUOTE, TYPE_AT)) as Entry["type"];
}

/** The whole lines of a file, or of a part. What follows the last is a write that a crash cut short. */
export function* decodeLines(file: string, data: Buffer, start?: Start): Generator<Line> {
  let [offset, crc, count] = [0, start?.crc ?? 0, start?.lines ?? 0];
  for (let end = data.indexOf(NEWLINE); end !== -1; end = data.indexOf(NEWLINE, offset)) {
    const line = data.subarray(offset, end);
    const checked = checksumOf(line, crc);
    count++;
    if (checked === undefined) throw damaged(file, `line ${count} does not match its checksum`);
    crc = checked;
    const first = count === 1 && decodeEntry(line);
    if (first && (first.type !== "session" || first.version !== TRANSCRIPT_VERSION)) {
      throw damaged(file, `it is not in format version ${TRANSCRIPT_VERSION}`);
    }
    yield { data: line, place: { offset: (start?.offset ?? 0) + offset, bytes: line.length }, crc };
    offset = end + 1;
  }
  const tail = data.subarray(offset);
  // No write holds a NUL. Zeros may stand where synced lines were, whose calls would run again under new ids.
  if (tail.includes(0)) throw damaged(file, `it has zero bytes after line ${count}`);
  if (checksumOf(tail.subarray(0, -1), crc) !== undefined) {
    throw damaged(file, `the end of line ${count + 1} was changed`);
  }
  if (count === 0 && !OPENING.startsWith(tail.toString("latin1", 0, OPENING.length))) {
    throw damaged(file, "it does not begin as a transcript does");
  }
}

/** A line's checksum, if it is the one that the line states. */
function checksumOf(line: Buffer, previous: number): number | undefined {
  const crc = crc32(line.subarray(HEAD_BYTES), previous);
  return line.length > HEAD_BYTES && line.toString("latin1", 0, HEAD_BYTES) === headOf(crc) ? crc : undefined;
}

/** Whether the last bytes of a file are a line that ends a turn. */
export function endsTurn(tail: Buffer): boolean {
  const start = tail.lastIndexOf(NEWLINE, -2) + 1;
  return tail.at(-1) === NEWLINE && typeOf(tail.subarray(start)) === "end";
}

export function damaged(file: string, why: string): BoxError {
  return new BoxError(
    "transcript_damaged",
    `${file} cannot be used and was left as it is: ${why}; see docs/runbook.md#transcript-damaged`,
  );
}
