import { expect, onTestFinished, test, vi } from "vitest";
import { Allowance } from "../../src/calls/allowance.ts";
import { startBroker } from "../harness.ts";

const MIB = 2 ** 20;
const denial = (bytes) => ({ arguments: { a: "x".repeat(bytes) } });

test("a session's denials are held only past its allowance, which comes back", () => {
  const allowance = new Allowance();
  for (let spent = 0; spent < 120; spent += 8) expect(allowance.charge("s", denial(8 * MIB), 0)).toBe(0);
  expect(allowance.charge("s", denial(16 * MIB), 0)).toBe(1000);
  expect(allowance.charge("other", denial(100), 1)).toBe(0);
  expect(allowance.charge("s", denial(100), 1000)).toBeGreaterThan(100);
  expect(allowance.charge("s", denial(100), 2000)).toBe(0);
});

test("past its allowance a session is decided and recorded as before, and only its denials wait", async () => {
  const broker = await startBroker({ grants: '[[grant]]\nname = "t"\ntool = "t"' });
  const charge = vi.spyOn(Allowance.prototype, "charge");
  onTestFinished(() => charge.mockRestore());
  await broker.decide("other", {});
  for (let spent = 0; spent < 128; spent += 8) charge.mock.contexts[0].charge("s", denial(8 * MIB));
  charge.mockClear();
  expect((await broker.decide("other", {})).reason).toBe("no_grant");
  expect((await broker.decide("t", {})).outcome).toBe("allowed");
  expect(charge.mock.results.map(({ value }) => value > 0)).toEqual([true]);
  expect(broker.events("decision")).toHaveLength(3);
});
