import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const SEGMENT = /\/audit\/\d+\.jsonl$/;

interface Segment {
  readonly file: string;
  /** Its place in the whole log, in bytes. */
  readonly start: number;
  readonly end: number;
}

/** The log's files, oldest first. */
export function segmentsIn(audit: string): Segment[] {
  const files = readdirSync(audit)
    .map((name) => join(audit, name))
    .filter((file) => SEGMENT.test(file));
  let end = 0;
  return files.sort().map((file) => {
    const start = end;
    end += statSync(file).size;
    return { file, start, end };
  });
}
