import { errnoOf } from "@boxmaker/bxcore";
import { type Database, driverErrorOf } from "./connect.ts";

const DEADLOCK = "40P01";
const MAX_TRIES = 3;

/** For work that locks rows of several machines, which each lock their own in another order. It must change only the database. */
export async function transactAgainIfDeadlocked<Result>(
  db: Database,
  work: (tx: Database) => Promise<Result>,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await db.transaction(work);
    } catch (error) {
      if (tries === MAX_TRIES || errnoOf(driverErrorOf(error)) !== DEADLOCK) throw error;
    }
  }
}
