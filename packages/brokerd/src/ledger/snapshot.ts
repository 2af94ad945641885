import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Head } from "@boxmaker/bxcore";
import { EMPTY_HEAD } from "./chain.ts";
import { Table } from "./table.ts";

/** A snapshot of any other version is thrown away and folded again from the log. */
const SNAPSHOT_VERSION = 1;
const CACHE_KIB = 8 * 1024;

const fileIn = (folder: string): string => join(folder, "snapshot.sqlite");

/**
 * The folds over the log as of one head, so that start-up reads only what came after it and memory does not
 * grow with history. A checkpoint is atomic but not durable: a crash may go back to an earlier one.
 */
export class Snapshot {
  readonly database: DatabaseSync;
  readonly #tables: { store(): void }[] = [];
  readonly #meta: Table<Head>;
  head: Head;

  /** With no folder, it is a temporary one that SQLite deletes. */
  constructor(folder?: string) {
    this.database = new DatabaseSync(folder === undefined ? "" : fileIn(folder));
    try {
      const version = this.database.prepare("PRAGMA user_version").get()?.user_version;
      if (version !== 0 && version !== SNAPSHOT_VERSION)
        throw new Error(`the snapshot has version ${version}`);
      this.database.exec(
        `PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -${CACHE_KIB}`,
      );
      if (version === 0) this.database.exec(`PRAGMA user_version = ${SNAPSHOT_VERSION}`);
      this.#meta = this.table("meta");
      this.head = this.#meta.get("head") ?? EMPTY_HEAD;
    } catch (error) {
      this.database.close();
      throw error;
    }
  }

  table<Value>(name: string): Table<Value> {
    const table = new Table<Value>(this.database, name);
    this.#tables.push(table);
    return table;
  }

  /** The tables must hold exactly the events up to `head`, and those must be on disk. */
  checkpoint(head: Head): void {
    this.#meta.set("head", head);
    this.database.exec("BEGIN");
    for (const table of this.#tables) table.store();
    this.database.exec("COMMIT");
    this.head = head;
  }
}

export function discardSnapshot(folder: string): void {
  for (const ending of ["", "-wal", "-shm"])
    rmSync(fileIn(folder) + ending, { force: true, recursive: true });
}

/** Looks into the snapshot from outside the broker. One that is missing or unreadable says nothing. */
export function peekSnapshot<Seen>(folder: string, look: (snapshot: Snapshot) => Seen): Seen | undefined {
  if (!existsSync(fileIn(folder))) return undefined;
  try {
    const snapshot = new Snapshot(folder);
    using _open = snapshot.database;
    return look(snapshot);
  } catch {
    return undefined;
  }
}
