import type { DatabaseSync, StatementSync } from "node:sqlite";
import type { ResultEvent } from "@boxmaker/bxcore";
import { sha256 } from "./chain.ts";

const KEPT_BYTES = 64 * 1024 * 1024;
const ROW_OVERHEAD_BYTES = 256;

/** The newest results that fit in a fixed room, by the `seq` of their events. */
class Shelf {
  readonly #insert: StatementSync;
  readonly #select: StatementSync;
  readonly #trim: StatementSync;
  #totalBytes: number;

  constructor(database: DatabaseSync, name: string) {
    database.exec(`CREATE TABLE IF NOT EXISTS ${name} (seq INTEGER PRIMARY KEY, upto INTEGER, content BLOB)`);
    this.#insert = database.prepare(`INSERT OR REPLACE INTO ${name} VALUES (?, ?, ?)`);
    this.#select = database.prepare(`SELECT content FROM ${name} WHERE seq = ?`);
    this.#trim = database.prepare(
      `DELETE FROM ${name} WHERE seq < (SELECT seq FROM ${name} WHERE upto > ? ORDER BY seq LIMIT 1)`,
    );
    this.#totalBytes = Number(
      database.prepare(`SELECT upto FROM ${name} ORDER BY seq DESC LIMIT 1`).get()?.upto ?? 0,
    );
  }

  put(seq: number, content: Buffer): void {
    this.#totalBytes += content.length + ROW_OVERHEAD_BYTES;
    this.#insert.run(seq, this.#totalBytes, content);
    if (this.#totalBytes > KEPT_BYTES) this.#trim.run(this.#totalBytes - KEPT_BYTES);
  }

  get(seq: number): Uint8Array | undefined {
    return this.#select.get(seq)?.content as Uint8Array | undefined;
  }
}

/**
 * The log holds a result by size and hash. The content is kept here for a call that is sent again.
 * It is a cache: nothing is promised to last, and a secret result never goes to disk.
 */
export class ResultStore {
  readonly #onDisk: Shelf;
  readonly #inMemory: Shelf;
  /** By `seq`: results that are not on a shelf yet. */
  readonly #arriving = new Map<number, string>();

  constructor(database: DatabaseSync) {
    database.exec("ATTACH ':memory:' AS volatile");
    this.#onDisk = new Shelf(database, "main.results");
    this.#inMemory = new Shelf(database, "volatile.results");
  }

  /** The write waits behind the log's, which was queued with the event, so the caller's reply leaves first. */
  put(event: ResultEvent, content: string): void {
    this.#arriving.set(event.seq, content);
    setImmediate(() => {
      this.#arriving.delete(event.seq);
      try {
        this.#shelfFor(event).put(event.seq, Buffer.from(content));
      } catch {
        // The caller has the result, and a repeat is told that it is gone.
      }
    });
  }

  get(event: ResultEvent): string | undefined {
    const arriving = this.#arriving.get(event.seq);
    if (arriving !== undefined) return arriving;
    const content = this.#shelfFor(event).get(event.seq);
    return content && sha256(content) === event.sha256 ? Buffer.from(content).toString() : undefined;
  }

  #shelfFor({ label }: ResultEvent): Shelf {
    return label.class === "secret" ? this.#inMemory : this.#onDisk;
  }
}
