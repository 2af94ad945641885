import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { errnoOf, type HookSettings, hookIdentity } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { z } from "zod";
import { sha256 } from "../ledger/chain.ts";

const CURSOR_VERSION = 1;

const Stored = z.object({ v: z.literal(CURSOR_VERSION), from: z.int().min(0), sent: z.int().min(0) });

/** A hook's place in the log. */
export interface Cursor {
  /** Reading starts after this event: every request that was still waiting at `sent` opened later. */
  readonly from: number;
  /** Nothing is left to send for this event or an earlier one. */
  readonly sent: number;
}

function folderIn(home: Home): string {
  return join(home.root, "notify");
}

export function cursorFile(home: Home, hook: HookSettings): string {
  return join(folderIn(home), `${sha256(hookIdentity(hook))}.json`);
}

/** `undefined` for a new hook. Throws if the file is damaged or of another version. */
export async function readCursor(file: string): Promise<Cursor | undefined> {
  try {
    return Stored.parse(JSON.parse(await readFile(file, "utf8")));
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/**
 * Atomic, but not synced, since that would compete with the audit log for the disk. A crash leaves an
 * older cursor, and some notices are sent again under their ids.
 */
export async function writeCursor(file: string, { from, sent }: Cursor): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.new`, JSON.stringify({ v: CURSOR_VERSION, from, sent }), { mode: 0o600 });
  await rename(`${file}.new`, file);
}

/** So that a hook which is removed and later put back does not replay the time between. */
export async function dropCursorsExcept(home: Home, hooks: readonly HookSettings[]): Promise<void> {
  const kept = hooks.map((hook) => cursorFile(home, hook));
  // There is no folder until a hook has run, and a hook reports one that it cannot use.
  const names = await readdir(folderIn(home)).catch(() => []);
  const files = names.map((name) => join(folderIn(home), name));
  for (const file of files) if (!kept.includes(file)) await rm(file, { force: true });
}
