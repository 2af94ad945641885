import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { BrokerStatus } from "@boxmaker/bxcore";
import { AdminClient, AgentClient, type Home, locateHome } from "@boxmaker/servicekit";
import { awaitService, ensureService, type Service, statusOf, stopService } from "./service.ts";

/** A rebuild stores the snapshot after each segment of the log, far more often than this. */
const REBUILD_PAUSE_MS = 10_000;

export const BROKERD: Service<BrokerStatus> = {
  name: "brokerd",
  script: () => createRequire(import.meta.url).resolve("#brokerd"),
  socket: (home) => home.agentSocket,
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
  busyWith({ audit }) {
    const writtenMs = statSync(join(audit, "snapshot.sqlite-wal"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return Math.abs(Date.now() - writtenMs) < REBUILD_PAUSE_MS
      ? "rebuilding its snapshot from a long log"
      : undefined;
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

export function awaitBroker(home: Home, signal?: AbortSignal): Promise<void> {
  return awaitService(BROKERD, home, signal);
}
