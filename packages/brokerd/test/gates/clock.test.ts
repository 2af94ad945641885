import { expect, onTestFinished, test, vi } from "vitest";
import { startBroker } from "../harness.ts";

const HOUR_MS = 60 * 60 * 1000;

test.each([0, 20])("a clock that is set back does not stretch a wait of %i ms at a gate", async (wait_ms) => {
  const broker = await startBroker({ grants: '[[grant]]\nname = "deploy"\ntool = "deploy"\nmode = "ask"' });
  let nowMs = Date.now();
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (nowMs -= HOUR_MS));
  onTestFinished(() => clock.mockRestore());
  expect((await broker.decide("deploy", {}, { wait_ms })).outcome).toBe("pending");
});
