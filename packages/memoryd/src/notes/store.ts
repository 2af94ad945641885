import { renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { syncPath } from "@boxmaker/servicekit";
import { FORMAT_VERSION, SCHEMA } from "./rows.ts";

const CACHE_KIB = 32 * 1024;
/** How long to wait for someone else's lock, such as a backup's. */
const BUSY_MS = 1000;

/**
 * One open, checked `notes.sqlite`. It has a rollback journal, so a committed note is in that one file.
 * SQLite takes a damaged or missing write-ahead log for a short one, and drops its commits without a word.
 */
export class Store {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  /** The file appears whole or not at all, so an empty one is always damage and never a first start. */
  static create(file: string): void {
    if (statSync(`${file}-journal`, { throwIfNoEntry: false })?.size) {
      throw new Error("it is missing, but its -journal file is still there");
    }
    const draft = `${file}.new`;
    rmSync(draft, { force: true });
    {
      using database = new DatabaseSync(draft);
      database.exec(`PRAGMA journal_mode = MEMORY; BEGIN; ${SCHEMA} COMMIT`);
    }
    syncPath(draft);
    renameSync(draft, file);
    syncPath(dirname(file));
  }

  constructor(file: string) {
    // SQLite would take an empty file for a new database, and delete the journal beside it.
    if (statSync(file).size === 0) throw new Error("it is empty");
    using opened = new DisposableStack();
    this.#database = opened.use(new DatabaseSync(file, { timeout: BUSY_MS }));
    // This writes only to undo a commit that a crash cut short, which was never acknowledged.
    check(this.#database);
    // Deleting the journal is the commit point, and only EXTRA syncs that.
    this.#database.exec(`
      PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY; PRAGMA cache_size = -${CACHE_KIB}`);
    opened.move();
  }

  all<Found>(sql: string, ...values: SQLInputValue[]): Found[] {
    return this.#prepared(sql).all(...values) as Found[];
  }

  /** Returns the `seq` of a row that it inserted. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  /** All of `work` is on disk on return, or none of it on a throw. */
  atomically<Result>(work: () => Result): Result {
    this.#database.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.#database.exec("COMMIT");
      return result;
    } finally {
      if (this.#database.isTransaction) this.#database.exec("ROLLBACK");
    }
  }

  /** Leaves no copy of deleted rows in the gaps of pages. */
  scrub(): void {
    this.#database.exec("VACUUM");
  }

  /** Writes nothing. */
  close(): void {
    this.#database.close();
  }

  #prepared(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function check(database: DatabaseSync): void {
  const version = Number(database.prepare("PRAGMA user_version").get()?.user_version);
  if (version > FORMAT_VERSION) throw new Error(`a newer Boxmaker wrote it, in format ${version}`);
  if (version !== FORMAT_VERSION) throw new Error("it is not a store of notes");
  if (database.prepare("PRAGMA quick_check(1)").get()?.quick_check !== "ok") {
    throw new Error("it fails SQLite's integrity check");
  }
}
