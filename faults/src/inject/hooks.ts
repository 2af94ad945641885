// Puts the failing disk between a service and Node's file and SQLite functions.
import fs from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { basename } from "node:path";
import { DatabaseSync, StatementSync } from "node:sqlite";
import { promisify } from "node:util";
import type { Disk } from "./disk.ts";
import type { Witness } from "./witness.ts";

const SEGMENT = /\/audit\/\d+\.jsonl$/;

type Around = (perform: (...instead: unknown[]) => never, ...args: never[]) => unknown;

function wrap<Owner extends object>(owner: Owner, name: keyof Owner, around: Around): void {
  const real = owner[name] as (...args: unknown[]) => never;
  Object.assign(owner, {
    [name](this: unknown, ...args: never[]): unknown {
      return around((...instead) => real.apply(this, instead.length > 0 ? instead : args), ...args);
    },
  });
}

export function hookLogAndSpool(disk: Disk, witness: Witness): void {
  const segments = new Set<number>();
  wrap(fs, "openSync", (perform, path: fs.PathLike) => {
    const fd = perform();
    if (SEGMENT.test(`${path}`)) segments.add(fd);
    else segments.delete(fd);
    return fd;
  });
  wrap(fs, "closeSync", (perform, fd: number) => {
    segments.delete(fd);
    return perform();
  });
  /** A sync covers what was written before it began. */
  function covering(fd: number): () => void {
    const size = segments.has(fd) ? fs.fstatSync(fd).size : undefined;
    return () => {
      if (size !== undefined) witness.syncedBytes = size;
    };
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
  wrap(fs, "ftruncateSync", (perform) => disk.truncate(perform));
}

export async function hookFileTools(disk: Disk, witness: Witness): Promise<void> {
  await using sample = await fs.promises.open(import.meta.filename);
  const handles = Object.getPrototypeOf(sample) as FileHandle;
  wrap(handles, "writeFile", (perform) => disk.waiting("write", perform));
  wrap(handles, "sync", (perform) => disk.waiting("sync", perform));
  wrap(fs.promises, "rename", (perform, _from: string, to: string) => {
    witness.note("effects", basename(to));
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
