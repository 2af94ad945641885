import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import type { BrokerStatus } from "@boxmaker/bxcore";
import { AdminClient, AgentClient, type Home, locateHome } from "@boxmaker/servicekit";
import { note } from "../terminal/output.ts";
import { ensureService, type Service, statusOf, stopService } from "./service.ts";

const RETURN_POLL_MS = 200;

export const BROKERD: Service<BrokerStatus> = {
  name: "brokerd",
  script: () => createRequire(import.meta.url).resolve("#brokerd"),
  async probe(home, signal) {
    const agent = new AgentClient(home.agentSocket);
    const admin = new AdminClient(home.adminSocket);
    try {
      await agent.json("/v1/health", undefined, signal);
      return await admin.json("/v1/status", undefined, signal);
    } finally {
      agent.close();
      admin.close();
    }
  },
};

/** Starts brokerd unless it answers. Throws brokerd's own reason if it cannot start. */
export function ensureBroker(home: Home): Promise<void> {
  return ensureService(BROKERD, home);
}

/** Resolves once the process is gone, to whether there was one. */
export function stopBroker(home: Home): Promise<boolean> {
  return stopService(BROKERD, home);
}

/** Nothing if brokerd is down. Never starts it. */
export function brokerStatus(home: Home): Promise<BrokerStatus | undefined> {
  return statusOf(BROKERD, home);
}

/** The admin socket of a broker that is up. */
export async function connectAdmin(home: Home = locateHome()): Promise<AdminClient> {
  await ensureBroker(home);
  return new AdminClient(home.adminSocket);
}

/**
 * For a command that lost the broker while it waited. A crash leaves the socket's file behind, and then the
 * broker is started again. After `bx down` it is left down, and this waits for someone else to start it.
 */
export async function awaitBroker(home: Home, signal?: AbortSignal): Promise<void> {
  for (let polls = 0; ; polls++) {
    await sleep(RETURN_POLL_MS, undefined, { signal });
    if (existsSync(home.agentSocket)) return ensureBroker(home);
    if (polls === 0) note("The broker has stopped. This goes on when it is back: bx up starts it.");
  }
}
