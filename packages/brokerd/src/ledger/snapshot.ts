import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync, type StatementSync } from "node:sqlite";
import type { Head } from "@boxmaker/bxcore";
import { EMPTY_HEAD } from "./chain.ts";
import { KeyFilter } from "./key-filter.ts";

/** A snapshot of any other version is thrown away and folded again from the log. */
const SNAPSHOT_VERSION = 1;
const CACHE_KIB = 8 * 1024;
const KEYS_PER_SLICE = 1024;
const SLICE_PAUSE_MS = 5;

const fileIn = (folder: string): string => join(folder, "snapshot.sqlite");

/** A map of JSON values. Changes stay in memory until the next checkpoint. */
export class Table<Value> {
  readonly #changed = new Map<string, Value | undefined>();
  /** Nearly every call's id is new, and asking SQLite for it would be the dearest step of a decision. */
  readonly #keys = new KeyFilter();
  #knowsAllKeys = false;
  readonly #selectKeys: StatementSync;
  readonly #select: StatementSync;
  readonly #selectAll: StatementSync;
  readonly #upsert: StatementSync;
  readonly #delete: StatementSync;

  constructor(database: DatabaseSync, name: string) {
    database.exec(
      `CREATE TABLE IF NOT EXISTS ${name} (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID`,
    );
    this.#select = database.prepare(`SELECT value FROM ${name} WHERE key = ?`);
    this.#selectAll = database.prepare(`SELECT key, value FROM ${name}`);
    this.#upsert = database.prepare(`INSERT OR REPLACE INTO ${name} VALUES (?, ?)`);
    this.#delete = database.prepare(`DELETE FROM ${name} WHERE key = ?`);
    this.#selectKeys = database.prepare(`SELECT key FROM ${name} WHERE key >= ? ORDER BY key LIMIT ?`);
    this.#learnKeys("");
  }

  get(key: string): Value | undefined {
    const changed = this.#changed.get(key);
    if (changed !== undefined || this.#changed.has(key)) return changed;
    if (this.#knowsAllKeys && !this.#keys.mayHold(key)) return undefined;
    const row = this.#select.get(key);
    return row && (JSON.parse(row.value as string) as Value);
  }

  /** `undefined` removes the key. */
  set(key: string, value: Value | undefined): void {
    this.#changed.set(key, value);
  }

  values(): Value[] {
    const stored = this.#selectAll.all().filter(({ key }) => !this.#changed.has(key as string));
    const changed = [...this.#changed.values()].filter((value) => value !== undefined);
    return [...stored.map(({ value }) => JSON.parse(value as string) as Value), ...changed];
  }

  store(): void {
    for (const [key, value] of this.#changed) {
      if (value === undefined) this.#delete.run(key);
      else {
        this.#keys.add(key);
        this.#upsert.run(key, JSON.stringify(value));
      }
    }
    this.#changed.clear();
  }

  /** A slice at a time, so that neither start-up nor a decision waits for a long history. */
  #learnKeys(from: string): void {
    try {
      const keys = this.#selectKeys.all(from, KEYS_PER_SLICE).map(({ key }) => key as string);
      for (const key of keys) this.#keys.add(key);
      const last = keys[KEYS_PER_SLICE - 1];
      if (last === undefined) this.#knowsAllKeys = true;
      else setTimeout(() => this.#learnKeys(last), SLICE_PAUSE_MS).unref();
    } catch {
      // The snapshot is closed or damaged. Every `get` then asks SQLite, and reports what is wrong.
    }
  }
}

/**
 * The folds over the log as of one head, so that start-up reads only what came after it and memory does not
 * grow with history. A checkpoint is atomic but not durable: a crash may go back to an earlier one.
 */
export class Snapshot {
  readonly database: DatabaseSync;
  readonly #tables: { store(): void }[] = [];
  readonly #meta: Table<Head>;
  head: Head;

  constructor(folder: string) {
    this.database = new DatabaseSync(fileIn(folder));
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
