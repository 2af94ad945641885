import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { BoxError, messageOf } from "@boxmaker/bxcore";

const SQLITE_BUSY = 5;
/** Two that start together can each hold half of the lock for a moment. */
const CONTENTION_MS = 100;

/**
 * Makes this process a folder's only writer. Node has no `flock`, so SQLite takes the kernel's lock for us:
 * it goes with the process, however that ends, and there is never a stale one to clear.
 */
export function lockFolder(folder: string, service: string): Disposable {
  const lock = new DatabaseSync(join(folder, "lock"), { timeout: CONTENTION_MS });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) {
      throw new BoxError(
        "home_unusable",
        `cannot lock ${folder}: ${messageOf(error)}; see docs/runbook.md#home-unusable`,
      );
    }
    throw new BoxError(
      "already_running",
      `another ${service} holds ${folder}; see docs/runbook.md#already-running`,
    );
  }
  return lock;
}
