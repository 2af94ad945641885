import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Puts a file's content, or a folder's list of names, on disk. */
export function syncPath(path: string): void {
  const fd = openSync(path, "r");
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** On return the file and its name survive a crash. A crash before then may leave a part of it. */
export function writeDurably(file: string, data: string | Uint8Array): void {
  const folder = dirname(file);
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) syncPath(dirname(folder));
  writeFileSync(file, data, { mode: 0o600, flush: true });
  syncPath(folder);
}

/** As `writeDurably`, but a reader or a crash finds the old content or the new. */
export function replaceDurably(file: string, data: string | Uint8Array): void {
  writeDurably(`${file}.part`, data);
  renameSync(`${file}.part`, file);
  syncPath(dirname(file));
}
