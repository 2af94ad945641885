import { setTimeout as sleep } from "node:timers/promises";
import { BoxError } from "@boxmaker/bxcore";
import type { World } from "../world.ts";
import { serveLink } from "./serve.ts";
import type { NatsWire } from "./wire.ts";

const RETRY_MS = 500;

export interface Joining extends AsyncDisposable {
  /** Resolves if a server that came up later refuses the console's keys. */
  readonly failed: Promise<BoxError>;
}

/** Answers machines from now or, if NATS is not up yet, from when it is. Throws if it refuses the console's keys. */
export async function joinNats(world: World, wire: NatsWire): Promise<Joining> {
  const failure = Promise.withResolvers<BoxError>();
  let serving: AsyncDisposable | undefined;
  let stopping = false;
  let said: string | undefined;

  async function attempt(): Promise<void> {
    try {
      serving = await serveLink(world, await wire.connect());
      if (said) world.log.info("NATS is up");
    } catch (error) {
      if (!(error instanceof BoxError && error.code === "service_unavailable")) throw error;
      if (error.message !== said) world.log.warn(error.message);
      said = error.message;
    }
  }

  await attempt();
  const trying = (async () => {
    while (!serving && !stopping) await sleep(RETRY_MS).then(attempt);
  })().catch(failure.resolve);

  return {
    failed: failure.promise,
    async [Symbol.asyncDispose]() {
      stopping = true;
      await trying;
      await serving?.[Symbol.asyncDispose]();
    },
  };
}
