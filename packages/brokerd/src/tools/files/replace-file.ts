import { randomUUID } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { access, type FileHandle, open, rename, rm } from "node:fs/promises";
import { BoxError } from "@boxmaker/bxcore";
import { isCredential } from "../../policy/credentials.ts";
import { isLinkedCredential } from "../../policy/second-names.ts";
import { throwIfCancelled } from "../deadline.ts";
import type { Folder } from "./folder.ts";

const TEMPORARY_NAME = /^\.bx-[0-9a-f-]{36}\.tmp(\.env)?$/;

/** A temporary file has its target's content without its label, so its name must never be given out. */
export function isTemporary(name: string): boolean {
  return TEMPORARY_NAME.test(name);
}

export interface Replacement {
  readonly content: Uint8Array;
  /** The file that the content was made from. If it has changed since, nothing is written. */
  readonly basedOn?: Stats;
  readonly signal: AbortSignal;
}

/** Atomic, and durable on return. A crash leaves the old file or the new, and at worst a temporary one. */
export async function replaceFile(folder: Folder, name: string, replacement: Replacement): Promise<void> {
  const { content, basedOn, signal } = replacement;
  const existing = folder.statFile(name);
  // A rename asks only the folder's permission, and would replace a read-only file.
  if (existing) await access(folder.address(name), constants.W_OK);
  // A sandbox hides credentials by name, and a crash would leave this copy of one behind.
  const path = folder.pathOf(name);
  const ending = isCredential(path) || isLinkedCredential(path) ? ".env" : "";
  const temporary = folder.address(`.bx-${randomUUID()}.tmp${ending}`);
  await using handle = await open(temporary, "wx", existing ? 0o600 : 0o666);
  try {
    await handle.writeFile(content);
    if (existing) await copyAccess(existing, handle, folder.pathOf(name));
    await handle.sync();
    throwIfCancelled(signal);
    folder.check();
    const current = folder.statFile(name);
    if (basedOn && !isUnchanged(basedOn, current)) {
      throw new BoxError("io_error", `another program changed ${folder.pathOf(name)} meanwhile; try again`);
    }
    // The commit point.
    await rename(temporary, folder.address(name));
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await folder.sync();
}

async function copyAccess(from: Stats, to: FileHandle, path: string): Promise<void> {
  const { uid, gid } = await to.stat();
  if (uid !== from.uid || gid !== from.gid) {
    await to.chown(from.uid, from.gid).catch((cause: unknown) => {
      throw new BoxError("io_error", `${path} cannot be replaced without changing its owner`, { cause });
    });
  }
  // Set-user-ID and set-group-ID were given to the old content; the kernel drops them on a write too.
  await to.chmod(from.mode & 0o777);
}

function isUnchanged(before: Stats, now: Stats | undefined): boolean {
  return now?.ino === before.ino && now.size === before.size && now.ctimeMs === before.ctimeMs;
}
