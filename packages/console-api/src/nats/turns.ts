// Whose message is answered next, and whose is turned away.
import pLimit, { type LimitFunction } from "p-limit";

/** Fewer than the database's connections, so that people's requests always find one. */
const MAX_ANSWERING = 6;
/** One batch is checked while the one before it is stored. A third would only wait for the machine's row. */
const MAX_ANSWERING_PER_MACHINE = 2;
/** More are a forwarder's retries, and must not crowd out other machines. */
const MAX_HELD_PER_MACHINE = 4;
const MAX_HELD_BYTES = 64 * 2 ** 20;

export class Turns {
  readonly #all = pLimit(MAX_ANSWERING);
  readonly #machines = new Map<string, { held: number; readonly limit: LimitFunction }>();
  #heldBytes = 0;

  /** Does the work in its turn or, if too much waits already, gives undefined at once. */
  async take<Result>(
    machine: string,
    bytes: number,
    work: () => Promise<Result>,
  ): Promise<Result | undefined> {
    const own = this.#machines.get(machine) ?? { held: 0, limit: pLimit(MAX_ANSWERING_PER_MACHINE) };
    if (own.held >= MAX_HELD_PER_MACHINE || this.#heldBytes >= MAX_HELD_BYTES) return undefined;
    this.#machines.set(machine, own);
    own.held++;
    this.#heldBytes += bytes;
    try {
      return await own.limit(() => this.#all(work));
    } finally {
      this.#heldBytes -= bytes;
      if (--own.held === 0) this.#machines.delete(machine);
    }
  }
}
