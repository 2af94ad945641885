import { hash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { GENESIS, type Head } from "@boxmaker/bxcore";

export const EMPTY_HEAD: Head = { seq: 0, sha256: GENESIS };
export const LF = 0x0a;

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data, "hex");
}

/** What one segment says of itself. Whether it follows the one before is for its caller to check. */
export interface Checked {
  /** The head that its first line claims to follow. Absent if it has no whole line. */
  readonly follows: Head | undefined;
  /** Its last line that is in the chain. */
  readonly head: Head | undefined;
  /** Bytes after the last LF. */
  readonly tornBytes: number;
  /** Set when the line after `head` does not follow it. */
  readonly broken: boolean;
  /** The lines whose place or hash was asked for. */
  readonly found: Head[];
}

/** A head kept elsewhere: a hash, with or without its place. */
export type Witness = Pick<Head, "sha256"> & Partial<Head>;

const LINE_START = /^\{"seq":([1-9]\d{0,14}),"prev":"([0-9a-f]{64})",/;
const MAX_LINE_START_BYTES = 100;

/** Checks that each line starts with the next `seq` and the hash of the line before. Parses nothing. */
export function checkSegment(bytes: Buffer, witnesses: readonly Witness[] = []): Checked {
  const whole = bytes.lastIndexOf(LF) + 1;
  const tornBytes = bytes.length - whole;
  const first = whole > 0 && LINE_START.exec(bytes.toString("latin1", 0, MAX_LINE_START_BYTES));
  if (!first) return { follows: undefined, head: undefined, tornBytes, broken: whole > 0, found: [] };

  const follows = { seq: Number(first[1]) - 1, sha256: first[2] as string };
  const found: Head[] = [];
  let { seq, sha256: prev } = follows;
  let start = 0;
  while (start < whole) {
    const expected = `{"seq":${seq + 1},"prev":"${prev}",`;
    if (bytes.toString("latin1", start, start + expected.length) !== expected) break;
    const end = bytes.indexOf(LF, start);
    prev = sha256(new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start));
    seq += 1;
    start = end + 1;
    for (const witness of witnesses) {
      if (witness.seq === seq || witness.sha256 === prev) found.push({ seq, sha256: prev });
    }
  }
  return { follows, head: { seq, sha256: prev }, tornBytes, broken: start < whole, found };
}

export function checkSegments({
  files,
  witnesses,
  progress,
}: {
  files: string[];
  witnesses: Witness[];
  progress?: (fraction: number) => void;
}): Checked[] {
  // One buffer serves every file: faulting in fresh memory costs more than the read.
  let buffer = Buffer.alloc(0);
  return files.map((file, at) => {
    progress?.(at / files.length);
    const fd = openSync(file, "r");
    try {
      const { size } = fstatSync(fd);
      if (size > buffer.length) buffer = Buffer.allocUnsafeSlow(2 * size);
      return checkSegment(readInto(buffer.subarray(0, size), fd), witnesses);
    } finally {
      closeSync(fd);
    }
  });
}

function readInto(buffer: Buffer, fd: number): Buffer {
  let filled = 0;
  for (let read = -1; read !== 0 && filled < buffer.length; filled += read)
    read = readSync(fd, buffer.subarray(filled));
  return buffer.subarray(0, filled);
}

export interface Damage {
  readonly file: string;
  /** The first event that cannot be relied on. */
  readonly seq: number;
  readonly why: string;
}

/** What is wrong with a segment that should follow `before`, if anything. Only the last may be torn. */
export function damageIn(
  segment: { file: string; firstSeq: number },
  checked: Checked,
  before: Head,
  isLast: boolean,
): Damage | undefined {
  const { file, firstSeq } = segment;
  const { follows = before, head = before } = checked;
  const changed = (at: number): Damage => ({
    file,
    seq: Math.max(at, 1),
    why: `event ${at + 1} does not follow event ${at}: a line was changed, added or removed there`,
  });
  if (firstSeq !== before.seq + 1) {
    return {
      file,
      seq: before.seq + 1,
      why: `event ${before.seq + 1} should start this segment, not ${firstSeq}`,
    };
  }
  if (follows.seq !== before.seq || follows.sha256 !== before.sha256) return changed(before.seq);
  if (checked.broken) return changed(head.seq);
  if (checked.tornBytes > 0 && !isLast)
    return { file, seq: head.seq + 1, why: "this segment ends in mid-line" };
  return undefined;
}

/** What is wrong if the chain, which ends at `head`, does not hold a head that was kept elsewhere. */
export function damageAgainst(
  witness: Witness,
  found: readonly Head[],
  head: Head,
  file: string,
): Damage | undefined {
  const holds = ({ seq, sha256 }: Head): boolean => sha256 === witness.sha256 && seq === (witness.seq ?? seq);
  if (holds(EMPTY_HEAD) || found.some(holds)) return undefined;
  if (witness.seq === undefined)
    return { file, seq: head.seq, why: `no event has the hash ${witness.sha256}` };
  return witness.seq > head.seq
    ? {
        file,
        seq: head.seq + 1,
        why: `the log ends at event ${head.seq}, but it once reached ${witness.seq}`,
      }
    : { file, seq: witness.seq, why: `event ${witness.seq}, or one before it, is not what it once was` };
}
