import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { BoxError, messageOf } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";

const SQLITE_BUSY = 5;
/** Two that start together can each hold half of the lock for a moment. */
const CONTENTION_MS = 100;

/**
 * Makes this process the log's only writer. Node has no `flock`, so SQLite takes the kernel's lock for us:
 * it goes with the process, however that ends, and there is never a stale one to clear.
 */
export function lockLog(home: Home): Disposable {
  const lock = new DatabaseSync(join(home.audit, "lock"), { timeout: CONTENTION_MS });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) {
      throw new BoxError(
        "home_unusable",
        `cannot lock the log: ${messageOf(error)}; see docs/runbook.md#home-unusable`,
      );
    }
    throw new BoxError(
      "already_running",
      `another brokerd holds ${home.root}; see docs/runbook.md#already-running`,
    );
  }
  return lock;
}
