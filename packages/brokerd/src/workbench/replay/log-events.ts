import { createReadStream, statSync } from "node:fs";
import { type AuditEvent, BoxError } from "@boxmaker/bxcore";
import { decodeEvent } from "../../ledger/recover.ts";
import { listSegments } from "../../ledger/segments.ts";

const CHUNK_BYTES = 1024 * 1024;
const MAX_LINE_CHARS = 64 * 1024 * 1024;

export type Progress = (events: number, fraction: number) => void;

/** A log's files, with the sizes that they had at one moment, so that each pass reads the same events. */
export type LogFiles = readonly {
  readonly file: string;
  readonly firstSeq: number;
  readonly bytes: number;
}[];

/** `place` is a folder of segments, or one file of events. */
export function logFilesAt(place: string): LogFiles {
  const isFile = statSync(place, { throwIfNoEntry: false })?.isFile();
  const files = (isFile ? [{ file: place, firstSeq: 1 }] : listSegments(place))
    .map((segment) => ({ ...segment, bytes: statSync(segment.file).size }))
    .filter(({ bytes }) => bytes > 0);
  if (files.length > 0) return files;
  throw new BoxError(
    "not_found",
    `${place} holds no audit log; make some calls first, or give --log an audit folder or a file of events`,
  );
}

/** The events, a batch at a time. The chain is not checked: `bx audit verify` does that. */
export async function* eventsOf(files: LogFiles, progress?: Progress): AsyncGenerator<AuditEvent[]> {
  const totalBytes = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let [events, doneBytes] = [0, 0];
  for (const { file, firstSeq, bytes } of files) {
    const stream = createReadStream(file, { encoding: "utf8", highWaterMark: CHUNK_BYTES, end: bytes - 1 });
    let [seq, rest] = [firstSeq, ""];
    const decode = (line: string): AuditEvent => decodeEvent(line.trim(), file, seq++);
    for await (const chunk of stream) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() as string;
      if (rest.length > MAX_LINE_CHARS) lines.push(rest);
      const batch = lines.filter((line) => line.trim() !== "").map(decode);
      yield batch;
      events += batch.length;
      progress?.(events, (doneBytes + stream.bytesRead) / totalBytes);
    }
    doneBytes += bytes;
    if (rest.trim() === "") continue;
    let last: AuditEvent[] = [];
    try {
      last = [decode(rest)];
    } catch (error) {
      // After other events, this is a write in progress or one that a crash cut short.
      if (events === 0) throw error;
    }
    yield last;
  }
}
