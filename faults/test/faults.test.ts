import { afterAll, beforeAll, expect, test } from "vitest";
import { SABOTAGES } from "../src/inject/orders.ts";
import { type Servers, startServers } from "../src/rig/servers.ts";
import { lawsBrokenBy, runFaults } from "../src/run.ts";

const TIMEOUT_MS = 240_000;

let servers: Servers;
beforeAll(async () => {
  servers = await startServers();
}, TIMEOUT_MS);
afterAll(() => servers?.[Symbol.asyncDispose](), TIMEOUT_MS);

test.concurrent("the ten laws hold under seeded faults", { timeout: TIMEOUT_MS }, async () => {
  const { schedules, failures, counts } = await runFaults(servers, { seed: 1, count: 4, machines: 1 });
  expect([schedules, failures]).toEqual([4, []]);
  expect(Object.keys(counts.faults).length).toBeGreaterThan(2);
  expect(Object.keys(counts.answers)).toEqual(
    expect.arrayContaining(["fetch allowed", "gated write_file allowed", "pay denied cap_exceeded"]),
  );
});

test.concurrent.for(Object.entries(SABOTAGES))(
  "with the %s removed, the checker reports %s",
  { timeout: TIMEOUT_MS },
  async ([sabotage, law]) => expect(await lawsBrokenBy(servers, sabotage)).toContain(law),
);
