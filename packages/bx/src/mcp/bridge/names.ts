import { hash } from "node:crypto";

/** Models take names of 64 characters, and Claude Code puts `mcp__boxmaker__` in front of ours. */
const MAX_NAME_CHARS = 49;
const HASH_CHARS = 8;

/** `server.tool` as `server__tool`, in the characters that every client takes. It depends on no other name. */
export function offeredName(name: string): string {
  const joined = name.replace(".", "__");
  const plain = joined.replace(/[^\w-]/g, "_");
  if (plain === joined && plain.length <= MAX_NAME_CHARS) return plain;
  return `${plain.slice(0, MAX_NAME_CHARS - HASH_CHARS - 1)}_${hash("sha256", name).slice(0, HASH_CHARS)}`;
}

/** What a name that is not on offer most likely means, so that the broker can refuse it on the record. */
export function guessedName(offered: string): string {
  return offered.replace("__", ".");
}
