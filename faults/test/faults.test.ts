import { afterAll, beforeAll, expect, test } from "vitest";
import { SABOTAGES } from "../src/inject/orders.ts";
import { until } from "../src/rig/patience.ts";
import { type Servers, startServers } from "../src/rig/servers.ts";
import { lawsBrokenBy, runFaults } from "../src/run.ts";

const TIMEOUT_MS = 240_000;

let servers: Servers;
beforeAll(async () => {
  servers = await startServers();
}, TIMEOUT_MS);
afterAll(() => servers?.[Symbol.asyncDispose](), TIMEOUT_MS);

test.concurrent("the ten laws hold under seeded faults", { timeout: TIMEOUT_MS }, async () => {
  const extras = [["turn", "mcp"], ["shell"], ["loss", "segment", "revision"]] as const;
  const { schedules, failures, tally } = await runFaults(servers, { seed: 1, count: 3, machines: 1, extras });
  expect([schedules, failures]).toEqual([3, []]);
  expect(tally.names("Fault").length).toBeGreaterThan(2);
  expect(tally.names("Schedules with")).toEqual(
    expect.arrayContaining(["A log of several segments", "A revision in force"]),
  );
  expect(tally.names("Last answer")).toEqual(expect.arrayContaining(["fetch: allowed", "pay: cap_exceeded"]));
});

test.concurrent.for(Object.entries(SABOTAGES))(
  "with the %s removed, the checker reports %s",
  { timeout: TIMEOUT_MS },
  async ([sabotage, law]) => expect(await lawsBrokenBy(servers, sabotage)).toContain(law),
);

test("a call that never answers is given up", async () => {
  await expect(until("an answer", () => new Promise(() => undefined), 1)).rejects.toThrow("gave up waiting");
});
