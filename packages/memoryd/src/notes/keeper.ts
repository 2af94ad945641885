import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { damaged } from "../damage.ts";
import { Store } from "./store.ts";

const FILE = "notes.sqlite";
const MARK_TEXT = `There has been a ${FILE} here. To start with no notes, remove this file too.\n`;
/** SQLITE_ERROR, which our fixed statements get only if a table is missing; SQLITE_CORRUPT; SQLITE_NOTADB. */
const DAMAGE_CODES: ReadonlySet<number> = new Set([1, 11, 26]);
const PRIMARY_CODE_MASK = 0xff;

/** Lends out the store while it is sound. One that is not is tried again each time, so a repair needs no restart. */
export class Keeper implements Disposable {
  readonly #file: string;
  /** Without it, a store that was lost while memoryd was down would look like a first start. */
  readonly #mark: string;
  #store: Store | undefined;
  /** The file as we last left it. Absent until it has been opened. */
  #stamp: string | undefined;

  constructor(folder: string) {
    this.#file = join(folder, FILE);
    this.#mark = `${this.#file}.made`;
  }

  /** Throws `memory_damaged`, or `io_error` if the disk refuses a change. */
  use<Result>(work: (store: Store) => Result): Result {
    return this.read((store) => {
      try {
        return work(store);
      } finally {
        this.#stamp = this.#currentStamp();
      }
    });
  }

  /** As `use`, for work that changes nothing. */
  read<Result>(work: (store: Store) => Result): Result {
    this.#abandonIfTouched();
    if (!this.#store) {
      this.#store = this.#open();
      this.#stamp = this.#currentStamp();
    }
    try {
      return work(this.#store);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  [Symbol.dispose](): void {
    this.#abandon();
  }

  #open(): Store {
    try {
      if (!existsSync(this.#file)) {
        if (this.#stamp !== undefined) throw new Error("it has gone since memoryd started");
        if (existsSync(this.#mark))
          throw new Error(`it is missing, but ${FILE}.made says that there was one`);
        Store.create(this.#file);
      }
      this.#leaveMark();
      return new Store(this.#file);
    } catch (error) {
      const isSystemError = error instanceof Error && "syscall" in error;
      throw damaged(FILE, (isSystemError && errnoOf(error)) || messageOf(error), error);
    }
  }

  #leaveMark(): void {
    try {
      if (!existsSync(this.#mark)) writeFileSync(this.#mark, MARK_TEXT, { mode: 0o600 });
    } catch {
      // The notes can be read on a full disk too, and the next start tries again.
    }
  }

  #explain(error: unknown): unknown {
    const { errcode } = error as { errcode?: number };
    if (errcode === undefined) return error;
    if (!DAMAGE_CODES.has(errcode & PRIMARY_CODE_MASK)) {
      return new BoxError("io_error", `memory/${FILE}: ${messageOf(error)}`, { cause: error });
    }
    this.#abandon();
    return damaged(FILE, messageOf(error), error);
  }

  /** SQLite would go on from its cache, and acknowledge notes into a file that was deleted or overwritten. */
  #abandonIfTouched(): void {
    if (this.#store && this.#currentStamp() !== this.#stamp) this.#abandon();
  }

  #abandon(): void {
    this.#store?.close();
    this.#store = undefined;
  }

  #currentStamp(): string {
    const stats = statSync(this.#file, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }
}
