import { MAX_PATH_CHARS } from "@boxmaker/bxcore";

const HEADER_BYTES = 12;
const STAT_BYTES = 40;
/** The index does not say which hash it uses. */
const HASH_BYTES = [20, 32];
const EXTENDED = 0x4000;

/** Whether git's index lists a path, given from the repository's top. */
export function listsPath(index: Buffer, path: string): boolean {
  const wanted = Buffer.from(path).toString("latin1");
  return HASH_BYTES.some((hashBytes) => pathsIn(index, hashBytes).some((listed) => listed === wanted));
}

function* pathsIn(index: Buffer, hashBytes: number): Generator<string> {
  if (index.length < HEADER_BYTES) return;
  // Version 4 gives how much to drop from the end of the last path, and what to add.
  const compressed = index.readUInt32BE(4) === 4;
  let path = "";
  for (let start = HEADER_BYTES, left = index.readUInt32BE(8); left > 0; left--) {
    let at = start + STAT_BYTES + hashBytes;
    if (at + 2 >= index.length) return;
    at += index.readUInt16BE(at) & EXTENDED ? 4 : 2;
    let dropped = compressed ? -1 : path.length;
    for (let more = compressed; more; at++) {
      dropped = (dropped + 1) * 128 + ((index[at] ?? 0) & 127);
      more = (index[at] ?? 0) > 127;
    }
    const end = index.indexOf(0, at);
    if (end < 0 || dropped > path.length || path.length > MAX_PATH_CHARS) return;
    path = path.slice(0, path.length - dropped) + index.toString("latin1", at, end);
    yield path;
    start = compressed ? end + 1 : start + ((end - start + 8) & ~7);
  }
}
