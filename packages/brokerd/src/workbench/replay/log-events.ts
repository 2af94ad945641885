import { createReadStream, statSync } from "node:fs";
import { type AuditEvent, BoxError, LOG_VERSION } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { decodeEvent } from "../../ledger/recover.ts";
import { sealedHeads } from "../../ledger/seals.ts";
import { listSegments } from "../../ledger/segments.ts";

const CHUNK_BYTES = 1024 * 1024;
const MAX_LINE_CHARS = 64 * 1024 * 1024;

export type Progress = (fraction: number) => void;

/** A log's files, with the sizes that they had at one moment, so that each pass reads the same events. */
export type LogFiles = readonly {
  readonly file: string;
  readonly firstSeq: number;
  readonly bytes: number;
  /** The home's own broker wrote it, and it is unchanged. */
  readonly sealed: boolean;
}[];

/** `place` is a folder of segments, or one file of events. */
export function logFilesAt(place: string, home?: Home): LogFiles {
  const isFile = statSync(place, { throwIfNoEntry: false })?.isFile();
  const segments = isFile ? [{ file: place, firstSeq: 1 }] : listSegments(place);
  const sealed = place === home?.audit ? sealedHeads(place, segments).length : 0;
  const files = segments
    .map((segment, at) => ({ ...segment, bytes: statSync(segment.file).size, sealed: at < sealed }))
    .filter(({ bytes }) => bytes > 0);
  if (files.length > 0) return files;
  throw new BoxError(
    "not_found",
    `${place} holds no audit log; make some calls first, or give --log an audit folder or a file of events`,
  );
}

/** Holding each event against its schema would be a sixth of a replay's time. */
function asWritten(line: string): AuditEvent | undefined {
  try {
    const event = JSON.parse(line) as AuditEvent;
    return event.v === LOG_VERSION ? event : undefined;
  } catch {
    return undefined;
  }
}

/** The events, a batch at a time. The chain is not checked: `bx audit verify` does that. */
export async function* eventsOf(files: LogFiles, progress?: Progress): AsyncGenerator<AuditEvent[]> {
  const totalBytes = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let [events, doneBytes] = [0, 0];
  for (const { file, firstSeq, bytes, sealed } of files) {
    const stream = createReadStream(file, { encoding: "utf8", highWaterMark: CHUNK_BYTES, end: bytes - 1 });
    let [seq, rest] = [firstSeq, ""];
    const decode = (line: string): AuditEvent => {
      const at = seq++;
      return (sealed && asWritten(line)) || decodeEvent(line.trim(), file, at);
    };
    for await (const chunk of stream) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() as string;
      if (rest.length > MAX_LINE_CHARS) lines.push(rest);
      const batch = lines.filter((line) => line.trim() !== "").map(decode);
      yield batch;
      events += batch.length;
      progress?.((doneBytes + stream.bytesRead) / totalBytes);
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
