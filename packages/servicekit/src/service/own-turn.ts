import { setImmediate as nextTurn } from "node:timers/promises";

/** Parsing and hashing this much takes about a millisecond. */
export const LARGE_MESSAGE_BYTES = 64 * 1024;

let last: Promise<void> = Promise.resolve();

/** Resolves for one caller in each turn of the event loop, so that a small message waits behind one large one and not a flood. */
export function ownTurn(): Promise<void> {
  last = last.then(() => nextTurn());
  return last;
}
