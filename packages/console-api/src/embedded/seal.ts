// PGlite never syncs, so its files are trusted only if they are byte for byte as a clean stop left them.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { crc32 } from "node:zlib";

const sealFileOf = (folder: string): string => `${folder}.seal`;

function checksumOf(folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => ({ path: join(entry.parentPath, entry.name), isFile: entry.isFile() }))
    .sort((one, other) => (one.path < other.path ? -1 : 1));
  let sum = 0;
  for (const { path, isFile } of files) {
    sum = crc32(relative(folder, path), sum);
    const bytes = isFile ? readFileSync(path) : undefined;
    if (bytes?.length) sum = crc32(bytes, sum);
  }
  return `${files.length} ${sum}\n`;
}

export function seal(folder: string): void {
  writeFileSync(sealFileOf(folder), checksumOf(folder), { mode: 0o600 });
}

/** Whether the folder is as it was sealed. Either way the seal is gone. */
export function breakSeal(folder: string): boolean {
  try {
    return readFileSync(sealFileOf(folder), "utf8") === checksumOf(folder);
  } catch {
    // Whatever cannot be read is made again.
    return false;
  } finally {
    rmSync(sealFileOf(folder), { recursive: true, force: true });
  }
}
