// Puts the failing disk and the witness between a service and Node's file, socket and SQLite functions.
import fs from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { Socket } from "node:net";
import { basename, dirname } from "node:path";
import { DatabaseSync, StatementSync } from "node:sqlite";
import { promisify } from "node:util";
import type { Disk } from "./disk.ts";
import { SEGMENT, segmentsIn } from "./segments.ts";
import type { Witness } from "./witness.ts";
import { wrap } from "./wrap.ts";

const TRANSCRIPT = /\/sessions\/[^/]+\.jsonl$/;
const REPLY = /\{.*"outcome":.*"state":\{.*\}/;

/** Gives a function that notes how much of this file is on disk, if that is of interest. */
function watchOf(witness: Witness, file: string): ((bytes: number) => void) | undefined {
  if (TRANSCRIPT.test(file)) return (bytes) => witness.setSyncedBytesOf(file, bytes);
  if (!SEGMENT.test(file)) return undefined;
  const start = segmentsIn(dirname(file)).find((segment) => segment.file === file)?.start ?? 0;
  return (bytes) => {
    // What follows an unsynced part of an earlier segment cannot be relied on.
    if (witness.syncedBytes >= start) witness.syncedBytes = Math.max(witness.syncedBytes, start + bytes);
  };
}

export function hookAppends(disk: Disk, witness: Witness): void {
  const files = new Map<number, string>();
  const watches = new Map<number, ReturnType<typeof watchOf>>();
  wrap(fs, "openSync", (perform, path: fs.PathLike) => {
    const fd = perform();
    files.set(fd, `${path}`);
    watches.delete(fd);
    return fd;
  });
  wrap(fs, "closeSync", (perform, fd: number) => {
    files.delete(fd);
    watches.delete(fd);
    return perform();
  });
  /** A sync covers what was written before it began. */
  function covering(fd: number): () => void {
    if (!watches.has(fd)) watches.set(fd, watchOf(witness, files.get(fd) ?? ""));
    const [watch, { size }] = [watches.get(fd), fs.fstatSync(fd)];
    return () => watch?.(size);
  }
  for (const name of ["fsyncSync", "fdatasyncSync"] as const) {
    wrap(fs, name, (perform, fd: number) =>
      disk.blocking("sync", () => {
        const done = covering(fd);
        perform();
        done();
      }),
    );
  }
  const fdatasync = promisify(fs.fdatasync);
  wrap(fs, "fdatasync", (_perform, fd: number, callback: fs.NoParamCallback) => {
    const done = covering(fd);
    disk.waiting("sync", () => fdatasync(fd).then(done)).then(() => callback(null), callback);
  });
  wrap(fs, "writeFileSync", (perform, file: unknown, data: string | Buffer) =>
    disk.blocking("write", perform, () => perform(file, data.slice(0, data.length / 2))),
  );
  wrap(fs, "ftruncateSync", (perform, fd: number, bytes: number) => {
    disk.truncate(perform);
    const file = files.get(fd) ?? "";
    const end = SEGMENT.test(file) ? segmentsIn(dirname(file)).at(-1)?.end : undefined;
    if (end !== undefined) witness.syncedBytes = Math.min(witness.syncedBytes, end);
    if (TRANSCRIPT.test(file)) witness.setSyncedBytesOf(file, Math.min(witness.syncedBytesOf(file), bytes));
  });
}

export async function hookFileTools(disk: Disk, witness: Witness): Promise<void> {
  await using sample = await fs.promises.open(import.meta.filename);
  const handles = Object.getPrototypeOf(sample) as FileHandle;
  wrap(handles, "writeFile", (perform) => disk.waiting("write", perform));
  wrap(handles, "sync", (perform) => disk.waiting("sync", perform));
  const renaming = (perform: () => never, _from: string, to: string): unknown => {
    if (!to.startsWith(`${process.env.BX_HOME}`)) witness.note("effects", basename(to));
    return perform();
  };
  wrap(fs.promises, "rename", renaming);
  wrap(fs, "renameSync", renaming);
}

/** By the time that a caller has read a reply, a sync that came after it would be over too. So it is seen as it leaves. */
export function hookAnswers(disk: Disk, witness: Witness): void {
  wrap(Socket.prototype, "write", (perform, data: string | Uint8Array) => {
    const text = typeof data === "string" ? data : Buffer.from(data).toString();
    const reply = text.includes('"state":{') && text.includes('"call":') ? REPLY.exec(text)?.[0] : undefined;
    if (reply) witness.note("answers", reply);
    if (reply?.includes('"result":')) disk.answering();
    return perform();
  });
}

/** SQLite's own writes are out of a preload's reach, so its statements and commits stand for them. */
export function hookDatabases(disk: Disk): void {
  wrap(StatementSync.prototype, "run", (perform) => disk.blocking("write", perform));
  wrap(DatabaseSync.prototype, "exec", (perform, sql: string) =>
    /^commit/i.test(sql) ? disk.blocking("sync", perform) : perform(),
  );
}
