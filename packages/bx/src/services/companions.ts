// The services that work beside brokerd.
import { createRequire } from "node:module";
import type { Health } from "@boxmaker/bxcore";
import { Connection, type Home } from "@boxmaker/servicekit";
import { BROKERD } from "./broker.ts";
import { type Service, stopService } from "./service.ts";

function companion(name: string, socket: (home: Home) => string): Service {
  return {
    name,
    script: () => createRequire(import.meta.url).resolve(`#${name}`),
    socket,
    async probe(home, signal) {
      const connection = new Connection(socket(home));
      try {
        return await connection.json<Health>("/v1/health", undefined, signal);
      } finally {
        connection.close();
      }
    },
  };
}

export const MEMORYD = companion("memoryd", (home) => home.memorySocket);
export const LOOPD = companion("loopd", (home) => home.loopSocket);
export const COMPANIONS: readonly Service[] = [MEMORYD, LOOPD];

/** Stops each service before the one that it calls. Returns whether any was running. */
export async function stopServices(home: Home): Promise<boolean> {
  let stopped = false;
  for (const service of [LOOPD, BROKERD, MEMORYD]) stopped = (await stopService(service, home)) || stopped;
  return stopped;
}
