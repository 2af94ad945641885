import { expect, onTestFinished, test, vi } from "vitest";
import { Allowance } from "../../src/calls/allowance.ts";
import { startBroker } from "../harness.ts";

const MIB = 2 ** 20;
const denial = (session, bytes) => ({ session, outcome: "denied", arguments: { a: "x".repeat(bytes) } });

test("a session and its children share one allowance, which comes back", () => {
  const allowance = new Allowance((session) => session.split(".")[0]);
  for (let spent = 0; spent < 120; spent += 8) allowance.charge(denial("s.child", 8 * MIB), 0);
  allowance.charge({ ...denial("s", 9 * MIB), outcome: "allowed" }, 0);
  expect(allowance.admits("s", 0)).toBe(true);
  allowance.charge(denial("s", 8 * MIB), 0);
  expect([allowance.admits("other", 1), allowance.admits("s", 1)]).toEqual([true, false]);
  expect(() => allowance.admits("s.child", 59_000)).toThrow(/too many calls denied/);
  allowance.charge(denial("s", 100), 60_000);
  expect(allowance.admits("s", 60_000)).toBe(true);
});

test("a paused session adds one line to the log, and still gets the answers that it had", async () => {
  const broker = await startBroker({ grants: '[[grant]]\nname = "t"\ntool = "t"' });
  const charge = vi.spyOn(Allowance.prototype, "charge");
  onTestFinished(() => charge.mockRestore());
  await broker.decide("t", {}, { id: "before" });
  for (let spent = 0; spent < 128; spent += 8) charge.mock.contexts[0].charge(denial("s", 8 * MIB));
  for (const unrecorded of [undefined, true, true]) {
    const reply = await broker.decide("t", {});
    expect([reply.reason, reply.unrecorded]).toEqual(["too_many_requests", unrecorded]);
  }
  expect((await broker.decide("t", {}, { id: "before" })).outcome).toBe("allowed");
  expect((await broker.decide("t", {}, { session: "other" })).outcome).toBe("allowed");
  expect(broker.events("decision")).toHaveLength(3);
});
