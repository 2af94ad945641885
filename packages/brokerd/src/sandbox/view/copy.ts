// A small file or folder, held in memory.
import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Folder } from "../../tools/files/folder.ts";
import { openPlain, statOf } from "./paths.ts";

const MAX_ENTRIES = 200;
const MAX_BYTES = 1024 * 1024;

export type Copy =
  | { readonly bytes: Buffer; readonly mode: number }
  | { readonly entries: ReadonlyMap<string, Copy>; readonly mode: number }
  | { readonly target: string };

/** Nothing if it is too large, or if any of it cannot be read. */
export function copyOf(top: string): Copy | undefined {
  const left = { entries: MAX_ENTRIES, bytes: MAX_BYTES };
  function read(path: string): Copy {
    const stats = statOf(path);
    if (!stats || --left.entries < 0) throw new RangeError(path);
    if (stats.isSymbolicLink()) return { target: readlinkSync(path) };
    const mode = stats.mode & 0o777;
    if (stats.isDirectory())
      return { mode, entries: new Map(readdirSync(path).map((name) => [name, read(`${path}/${name}`)])) };
    using file = openPlain(path, left.bytes);
    if (!file) throw new RangeError(path);
    left.bytes -= file.stats.size;
    return { mode, bytes: readFileSync(file.fd) };
  }
  try {
    return read(top);
  } catch {
    // Without a copy, a changed version is still set aside.
    return undefined;
  }
}

/** Throws if something is there already, or if a link is on the way. */
export function putBack(path: string, copy: Copy): void {
  using folder = Folder.open(dirname(path));
  const address = folder.address(basename(path));
  if ("target" in copy) symlinkSync(copy.target, address);
  else if ("bytes" in copy) writeFileSync(address, copy.bytes, { flag: "wx", mode: copy.mode });
  else {
    mkdirSync(address, { mode: copy.mode | 0o700 });
    for (const [name, inner] of copy.entries) putBack(`${path}/${name}`, inner);
  }
}
