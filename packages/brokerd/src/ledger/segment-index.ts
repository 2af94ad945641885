// What one full segment holds, in a small file of its own, so that a reader can pass over the segment.
// It is 32-bit words: a checksum, the newest time in seconds, and a hash of each value that a filter can name.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import type { LogQuery } from "@boxmaker/bxcore";
import { LF } from "./chain.ts";
import { FIELDS, type Field, type Fields, valueAt } from "./log-filter.ts";
import { stampOf } from "./segments.ts";

/** It goes into the checksum, so an index of any other version is made again. */
const INDEX_VERSION = 1;
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;
const MAX_WORD = 2 ** 32 - 1;

export const indexFolderIn = (audit: string): string => join(audit, "index");

const indexFileOf = (segment: string): string =>
  join(indexFolderIn(dirname(segment)), `${basename(segment, ".jsonl")}.keys`);

const keyOf = (field: Field, value: string): number => crc32(`${field} ${value}`);

/** It covers the segment's stamp, so it fails for a segment that has changed as it does for a torn index. */
function checksumOf(stamp: string, words: Uint32Array): number {
  return crc32(words.subarray(1), crc32(`${INDEX_VERSION} ${stamp}`));
}

/** Not synced: a crash can leave a part of the file, which fails its checksum. Throws at a line that is no JSON. */
export function indexSegment({ file }: { file: string }): void {
  const stamp = stampOf(file);
  const bytes = readFileSync(file);
  const seen = FIELDS.map((field) => ({ field, values: new Set<string | undefined>() }));
  const times = new Set<string | undefined>();
  for (let start = 0, end = bytes.indexOf(LF); end >= 0; start = end + 1, end = bytes.indexOf(LF, start)) {
    const event = JSON.parse(bytes.toString("utf8", start, end)) as Fields;
    times.add(event.time);
    for (const { field, values } of seen) values.add(valueAt(event, field));
  }
  // Not the last line's, since the clock can go back. A time that cannot be read fits every `since`.
  const newestMs = times.values().reduce((most, time) => Math.max(most, Date.parse(time ?? "")), 0);
  const newest = newestMs / 1000 < MAX_WORD ? Math.ceil(newestMs / 1000) : MAX_WORD;
  const keys = seen.flatMap(({ field, values }) =>
    [...values].flatMap((value) => (value === undefined ? [] : keyOf(field, value))),
  );
  const words = new Uint32Array([0, newest, ...keys]);
  words[0] = checksumOf(stamp, words);
  mkdirSync(dirname(indexFileOf(file)), { recursive: true, mode: 0o700 });
  writeFileSync(indexFileOf(file), words, { mode: 0o600 });
}

/** Whether an index could rule out a segment for this query. */
export function isSelective(query: LogQuery): boolean {
  return query.since !== undefined || FIELDS.some((field) => query[field] !== undefined);
}

/** False only if no event of the segment fits. Nothing if it has no sound index. */
export async function mayHold(segment: string, query: LogQuery): Promise<boolean | undefined> {
  // Whatever keeps an index from being read, the segment itself still answers.
  const bytes = await readFile(indexFileOf(segment)).catch(() => undefined);
  if (!bytes || bytes.length % WORD_BYTES !== 0) return undefined;
  const words = new Uint32Array(new Uint8Array(bytes).buffer);
  const [checksum, newest] = words;
  if (newest === undefined || checksum !== checksumOf(stampOf(segment), words)) return undefined;
  if (query.since !== undefined && newest < MAX_WORD && newest * 1000 < Date.parse(query.since)) return false;
  return FIELDS.every((field) => query[field] === undefined || words.includes(keyOf(field, query[field])));
}
