import type { DatabaseSync, StatementSync } from "node:sqlite";
import { KeyFilter } from "./key-filter.ts";

const KEYS_PER_SLICE = 1024;
const SLICE_PAUSE_MS = 5;
const MAX_RECENT_CHARS = 4 * 1024 * 1024;

/** A map of JSON values. Changes stay in memory until the next checkpoint. */
export class Table<Value> {
  readonly #changed = new Map<string, Value | undefined>();
  /** Stored values that were asked for lately. Without it, each checkpoint would send every live session back to SQLite. */
  readonly #recent = new Map<string, Value>();
  #recentChars = 0;
  /** Nearly every call's id is new, and asking SQLite for it would be the dearest step of a decision. */
  readonly #keys = new KeyFilter();
  #knowsAllKeys = false;
  readonly #selectKeys: StatementSync;
  readonly #select: StatementSync;
  readonly #selectAll: StatementSync;
  readonly #count: StatementSync;
  readonly #upsert: StatementSync;
  readonly #delete: StatementSync;

  constructor(database: DatabaseSync, name: string) {
    database.exec(
      `CREATE TABLE IF NOT EXISTS ${name} (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID`,
    );
    this.#select = database.prepare(`SELECT value FROM ${name} WHERE key = ?`);
    this.#selectAll = database.prepare(
      `SELECT key, value FROM ${name} WHERE key >= ?1 AND key < ?1 || CAST(x'ff' AS TEXT)`,
    );
    this.#count = database.prepare(
      `SELECT (SELECT count(*) FROM ${name})
        - (SELECT count(*) FROM ${name} WHERE key IN (SELECT value FROM json_each(?))) AS unchanged`,
    );
    this.#upsert = database.prepare(`INSERT OR REPLACE INTO ${name} VALUES (?, ?)`);
    this.#delete = database.prepare(`DELETE FROM ${name} WHERE key = ?`);
    this.#selectKeys = database.prepare(`SELECT key FROM ${name} WHERE key >= ? ORDER BY key LIMIT ?`);
    this.#learnKeys("");
  }

  get(key: string): Value | undefined {
    const changed = this.#changed.get(key);
    if (changed !== undefined || this.#changed.has(key)) return changed;
    const recent = this.#recent.get(key);
    if (recent !== undefined) return recent;
    if (this.#knowsAllKeys && !this.#keys.mayHold(key)) return undefined;
    const json = this.#select.get(key)?.value as string | undefined;
    if (json === undefined) return undefined;
    const value = JSON.parse(json) as Value;
    this.#remember(key, value, json);
    return value;
  }

  /** `undefined` removes the key. */
  set(key: string, value: Value | undefined): void {
    this.#changed.set(key, value);
  }

  /** Those whose keys start with `prefix`. */
  entries(prefix: string = ""): [string, Value][] {
    const stored = this.#selectAll.all(prefix).filter(({ key }) => !this.#changed.has(key as string));
    const entries = stored.map(({ key, value }): [string, Value] => [
      key as string,
      JSON.parse(value as string),
    ]);
    for (const [key, value] of this.#changed)
      if (value !== undefined && key.startsWith(prefix)) entries.push([key, value]);
    return entries;
  }

  values(prefix: string = ""): Value[] {
    return this.entries(prefix).map(([, value]) => value);
  }

  /** Parses no value. */
  count(): number {
    const row = this.#count.get(JSON.stringify([...this.#changed.keys()]));
    return Number(row?.unchanged) + this.unstored().length;
  }

  /** Those that were set since the last checkpoint. */
  unstored(): Value[] {
    return [...this.#changed.values()].filter((value) => value !== undefined);
  }

  /** Drops what was set since the last checkpoint, for an owner that will never read it. */
  forget(): void {
    this.#changed.clear();
  }

  store(): void {
    for (const [key, value] of this.#changed) {
      const wasRecent = this.#recent.delete(key);
      if (value === undefined) {
        this.#delete.run(key);
        continue;
      }
      const json = JSON.stringify(value);
      this.#keys.add(key);
      this.#upsert.run(key, json);
      if (wasRecent) this.#remember(key, value, json);
    }
    this.#changed.clear();
  }

  #remember(key: string, value: Value, json: string): void {
    if (this.#recentChars > MAX_RECENT_CHARS) {
      this.#recent.clear();
      this.#recentChars = 0;
    }
    this.#recent.set(key, value);
    this.#recentChars += key.length + json.length;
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
