import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { errnoOf } from "@boxmaker/bxcore";
import { LF } from "./chain.ts";

/** One file of the log, named for its first event so that names sort in order. */
export interface Segment {
  readonly file: string;
  readonly firstSeq: number;
}

export function segmentAt(folder: string, firstSeq: number): Segment {
  return { file: join(folder, `${String(firstSeq).padStart(12, "0")}.jsonl`), firstSeq };
}

export function listSegments(folder: string): Segment[] {
  try {
    const names = readdirSync(folder).filter((name) => /^\d{12}\.jsonl$/.test(name));
    return names.sort().map((name) => segmentAt(folder, Number.parseInt(name, 10)));
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return [];
    throw error;
  }
}

/** Differs once the file has been replaced or written to: no program can set a `ctime`. */
export function stampOf(file: string): string {
  const { ino, size, ctimeMs } = statSync(file);
  return `${ino} ${size} ${ctimeMs}`;
}

/** The `seq` of the line that starts at `start`. */
export function seqAt(bytes: Buffer, start: number): number {
  return Number.parseInt(bytes.toString("latin1", start + '{"seq":'.length, start + 24), 10);
}

const PROBE_BYTES = 2048;

/** The line of one event, or `undefined` if the segment does not hold it. */
export function readLine(segment: Segment, seq: number): string | undefined {
  return readLines(segment, seq, 0)[0];
}

/** The line of one event, found by bisection, and the whole lines in the next `moreBytes`. */
export function readLines({ file }: Segment, seq: number, moreBytes: number): string[] {
  const fd = openSync(file, "r");
  try {
    const { size } = fstatSync(fd);
    let [low, high] = [0, size];
    // The line sought starts in [low, high), and a line starts at `low`.
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const start = middle === low ? low : middle + restOfLine(fd, middle - 1).length;
      const line = start < high ? restOfLine(fd, start) : undefined;
      const found = line && seqAt(line, 0);
      if (line && found === seq) {
        const next = start + line.length + 1;
        const more = Buffer.allocUnsafe(Math.max(0, Math.min(moreBytes, size - next)));
        const text = more.toString("utf8", 0, readSync(fd, more, 0, more.length, next));
        return [line.toString(), ...text.split("\n").slice(0, -1)];
      }
      if (line && (found as number) < seq) low = start + line.length + 1;
      else high = middle;
    }
    return [];
  } finally {
    closeSync(fd);
  }
}

function restOfLine(fd: number, from: number): Buffer {
  for (let size = PROBE_BYTES; ; size *= 8) {
    const probe = Buffer.allocUnsafe(size);
    const read = probe.subarray(0, readSync(fd, probe, 0, size, from));
    const end = read.indexOf(LF);
    if (end >= 0 || read.length < size) return end >= 0 ? read.subarray(0, end) : read;
  }
}
