import { renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";
import { syncPath } from "@boxmaker/servicekit";
import { FORMAT_VERSION, SCHEMA } from "./rows.ts";

const CACHE_KIB = 32 * 1024;
/** How long to wait for someone else's lock, such as a backup's. */
const BUSY_MS = 1000;

/** One open, checked `notes.sqlite`. */
export class Store {
  /** It checks the file without writing to it, and stays open for `abandon`. */
  readonly #inspector: DatabaseSync;
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  /** The file appears whole or not at all, so an empty one is always damage and never a first start. */
  static create(file: string): void {
    if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) {
      throw new Error("it is missing, but its -wal file is still there");
    }
    const draft = `${file}.new`;
    rmSync(draft, { force: true });
    {
      using database = new DatabaseSync(draft);
      database.exec(`PRAGMA journal_mode = MEMORY; BEGIN; ${SCHEMA} COMMIT; PRAGMA journal_mode = WAL`);
    }
    syncPath(draft);
    renameSync(draft, file);
    syncPath(dirname(file));
  }

  constructor(file: string) {
    // SQLite would take an empty file for a new database, and delete the -wal file beside it.
    if (statSync(file).size === 0) throw new Error("it is empty");
    using opened = new DisposableStack();
    this.#inspector = opened.use(new DatabaseSync(file, { readOnly: true, timeout: BUSY_MS }));
    check(this.#inspector);
    this.#database = opened.use(new DatabaseSync(file, { timeout: BUSY_MS }));
    this.#database.exec(`
      PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY; PRAGMA cache_size = -${CACHE_KIB}`);
    // A crash in `scrub` may have left a forgotten note in the -wal file.
    this.#emptyWal();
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

  /** Leaves no copy of deleted rows in the gaps of pages or in the -wal file. */
  scrub(): void {
    this.#database.exec("VACUUM");
    this.#emptyWal();
  }

  close(): void {
    this.#inspector.close();
    this.#database.close();
  }

  /** Closes without writing. Only the last connection folds the -wal file in, and a read-only one cannot. */
  abandon(): void {
    this.#database.close();
    this.#inspector.close();
  }

  #emptyWal(): void {
    this.#database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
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
