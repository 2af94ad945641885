import { expect, test } from "vitest";
import { startBroker } from "../harness.ts";

const grants =
  '[[grant]]\nname = "peek"\ntool = "peek"\n[[grant]]\nname = "all"\ntool = "peek"\nwhen_untrusted = "ask"';

test("filters select on an event's own members, not on text in its arguments", async () => {
  const broker = await startBroker({ grants });
  await broker.decide("peek", { session: "b" }, { session: "a", id: "1" });
  await broker.decide("poke", {}, { session: "b", id: "2" });
  await broker.decide("poke", {}, { session: "a", id: "3" });
  const calls = async (query) =>
    (await Array.fromAsync(broker.admin.log({ type: "decision", ...query })))
      .flat()
      .map((line) => JSON.parse(line).call);
  expect(await calls({ session: "b" })).toEqual(["2"]);
  expect(await calls({ outcome: "denied" })).toEqual(["2", "3"]);
  expect(await calls({ last: 2 })).toEqual(["2", "3"]);
  expect(await calls({ last: 0 })).toEqual([]);
  expect(await calls({ after: 2, tool: "poke", session: "a" })).toEqual(["3"]);
  expect(await calls({ since: "2999-01-01T00:00:00Z" })).toEqual([]);
});

test("a follower gets every line once, as the file spells it", async () => {
  const broker = await startBroker({ grants });
  const load = Promise.all(
    Array.from({ length: 200 }, (_, at) => broker.decide("poke", { at, 2: "é\u2028" })),
  );
  const lines = [];
  for await (const batch of broker.admin.log({ follow: true })) {
    if (lines.push(...batch) >= 201) break;
  }
  await load;
  expect(`${lines.join("\n")}\n`).toBe(broker.logText());
});

test("why names the grants that matched and the read that raised the state", async () => {
  const broker = await startBroker({ grants });
  await broker.decide("peek", { url: "https://ex.com/a" }, { id: "read" });
  const { request, call } = await broker.decide("peek", {});
  expect(await broker.admin.why(request)).toMatchObject({
    call,
    events: [{ type: "decision", gates: ["taint"] }, { type: "request" }, { type: "gate_reason" }],
    raised_by: [{ call: "read", source: "https://ex.com/a" }],
    grants: [
      { name: "all", deciding: true, file: expect.stringContaining("test.toml") },
      { name: "peek", deciding: false },
    ],
  });
  await expect(broker.admin.why("nothing")).rejects.toMatchObject({ code: "not_found" });
});
