import { errnoOf, type LoopEvent, messageOf, printableLine, type TurnRef } from "@boxmaker/bxcore";
import { type Home, LoopClient } from "@boxmaker/servicekit";
import { ensureBroker } from "../services/broker.ts";
import { LOOPD, MEMORYD } from "../services/companions.ts";
import { awaitService, ensureService } from "../services/service.ts";
import { note } from "../terminal/output.ts";

/** A loopd that dies this often with nothing to show for it will not be helped by another start. */
const MAX_LOSSES_IN_A_ROW = 8;

/** Starts what a turn needs. It can do without memoryd. */
export async function startServices(home: Home): Promise<void> {
  const memory = ensureService(MEMORYD, home).catch((error) => {
    note(`Going on without memory: ${printableLine(messageOf(error))}`);
  });
  // Nothing may still be starting when a failure is reported.
  for (const started of await Promise.allSettled([ensureBroker(home), ensureService(LOOPD, home), memory])) {
    if (started.status === "rejected") throw started.reason;
  }
}

/** loopd, for a client that outlives its crashes and restarts. */
export class LoopLink {
  readonly #home: Home;
  readonly #client: LoopClient;

  constructor(home: Home) {
    this.#home = home;
    this.#client = new LoopClient(home.loopSocket);
  }

  /** Every message to loopd is safe to send again. */
  async ask<Reply>(ask: (loop: LoopClient) => Promise<Reply>, signal?: AbortSignal): Promise<Reply> {
    for (let losses = 1; ; losses++) {
      try {
        return await ask(this.#client);
      } catch (error) {
        await this.#recover(error, losses, signal);
      }
    }
  }

  /** A turn's events, up to its end. */
  async *follow(turn: TurnRef, signal: AbortSignal): AsyncGenerator<LoopEvent> {
    let after = "";
    for (let losses = 1; ; losses++) {
      try {
        for await (const { id, event } of this.#client.follow(turn, after, signal)) {
          after = id;
          if (event.type !== "resumed" && event.type !== "state") losses = 1;
          yield event;
        }
        return;
      } catch (error) {
        await this.#recover(error, losses, signal);
      }
    }
  }

  async #recover(error: unknown, losses: number, signal?: AbortSignal): Promise<void> {
    if (errnoOf(error) !== "service_unavailable" || losses >= MAX_LOSSES_IN_A_ROW) throw error;
    await awaitService(LOOPD, this.#home, signal);
  }
}
