import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { natsSecurity } from "@boxmaker/servicekit/service";
import { joinBy } from "../../../packages/console-api/test/team.ts";
import { runForwarder } from "../../../packages/forwarder/src/index.ts";
import { NatsLink } from "../../../packages/forwarder/src/nats-link.ts";
import type { Run } from "../rig/run.ts";
import { SimulatedLog } from "./log.ts";
import type { Site } from "./site.ts";

export const POLL_MS = 5000;
const MACHINES_PER_OWNER = 100;
const SPOOL_BYTES = 64 * 2 ** 20;

export interface Machine {
  readonly log: SimulatedLog;
  readonly credentials: string;
}

export interface Traffic {
  syncs: number;
  batches: number;
  /** Messages that got no answer. */
  failed: number;
}

export async function enrolFleet({ admin }: Site, count: number): Promise<Machine[]> {
  const byOwner = Array.from({ length: count / MACHINES_PER_OWNER }, async (_, n) => {
    const email = `owner${n}@example.com`;
    const { link } = await admin.post("/api/invitations", { email, role: "viewer" });
    const owner = await joinBy(admin.url, link, email);
    const machines: Machine[] = [];
    while (machines.length < MACHINES_PER_OWNER) {
      const name = `laptop-${n}-${machines.length}`;
      const { enrolment, credentials } = await owner.post("/api/machines", { name, home: name });
      machines.push({ log: new SimulatedLog(enrolment), credentials });
    }
    return machines;
  });
  return (await Promise.all(byOwner)).flat();
}

/** Each machine has the real forwarder, with a spool, credentials and a connection of its own. The counts go on rising. */
export function startFleet(run: Run, { ca }: Site, fleet: Machine[]): Traffic {
  const traffic: Traffic = { syncs: 0, batches: 0, failed: 0 };
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  // In memory: the machines share one thread here, so each one's sync to a disk would hold up all the others.
  const spools = run.cleanUp.adopt(mkdtempSync("/dev/shm/bx-bench-"), (folder) =>
    rmSync(folder, { recursive: true }),
  );
  const links: NatsLink[] = [];
  const running = fleet.map(async ({ log, credentials }, n) => {
    const { enrolment } = log;
    const spool = { folder: join(spools, enrolment.machine), limitBytes: SPOOL_BYTES, team: enrolment.key };
    const security = natsSecurity(enrolment.servers, { privateNetwork: false, ca }, "NATS");
    const nats = new NatsLink(enrolment, credentials, security);
    links.push(nats);
    const ask: NatsLink["ask"] = (verb, message) => {
      if (verb === "sync") traffic.syncs++;
      if (verb === "batch") traffic.batches++;
      return nats.ask(verb, message).catch((error: unknown) => {
        traffic.failed++;
        throw error;
      });
    };
    const link = { ask, onWake: (listener: () => void) => nats.onWake(listener) };
    await sleep((n * POLL_MS) / fleet.length);
    const world = { broker: log, link, machine: enrolment.machine, spool, report: () => undefined };
    await runForwarder(world, { everyMs: POLL_MS, signal });
  });
  run.cleanUp.defer(async () => {
    stopping.abort();
    await Promise.all([...links.map((link) => link.close()), ...running]);
  });
  return traffic;
}
