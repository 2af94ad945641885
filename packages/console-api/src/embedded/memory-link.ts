import { EventEmitter, once } from "node:events";
import { BoxError, type LinkVerb } from "@boxmaker/bxcore";
import { answer } from "../link/answer.ts";
import type { Topic, Wire, World } from "../world.ts";

export const THIS_MACHINE = "m0000000local";

/** Both ends of the link, where they are in one process. */
export class MemoryLink implements Wire {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #storedSeq = 0;

  wake(): void {
    this.#events.emit("wake");
  }

  onWake(listener: () => void): Disposable {
    return this.#on("wake", listener);
  }

  announce(topic: Topic): void {
    this.#events.emit("topic", topic);
  }

  onAnnounced(listener: (topic: Topic) => void): Disposable {
    return this.#on("topic", listener);
  }

  admit(): never {
    throw new BoxError("not_found", "bx console enrols no machine; a team's console is bx team serve");
  }

  async carry(world: World, verb: LinkVerb, message: unknown): Promise<unknown> {
    const reply = await answer(world, THIS_MACHINE, verb, message);
    if ("position" in reply) {
      this.#storedSeq = reply.position?.seq ?? 0;
      this.#events.emit("stored");
    }
    return reply;
  }

  /** Resolves once the log is stored up to `seq`, or after `patienceMs`, to whether it is. */
  async reach(seq: number, patienceMs: number): Promise<boolean> {
    const signal = AbortSignal.timeout(patienceMs);
    this.wake();
    while (this.#storedSeq < seq && !signal.aborted)
      // It rejects only when the time is up, which ends the loop.
      await once(this.#events, "stored", { signal }).catch(() => undefined);
    return this.#storedSeq >= seq;
  }

  #on(name: string, listener: (topic: Topic) => void): Disposable {
    this.#events.on(name, listener);
    return { [Symbol.dispose]: () => void this.#events.off(name, listener) };
  }
}
