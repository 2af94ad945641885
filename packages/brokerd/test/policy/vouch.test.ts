import { describe, expect, test } from "vitest";
import { startBroker } from "../harness.ts";

const grants = `
[[contacts]]
name = "team"
entries = ["Pat@home.test", "*@corp.test"]
[[grant]]
name = "inbox"
tool = ["inbox", "delegate"]
when_untrusted = "allow"
[[grant]]
name = "send"
tool = ["send", "erase"]
vouch = ["to", "cc"]
contacts = "team"
[[grant]]
name = "write"
tool = "write_file"
paths = ["$WS"]
vouch = ["path"]
[[grant]]
name = "strict"
tool = "strict"
vouch = ["to"]
when_untrusted = "deny"
[[grant]]
name = "asked"
tool = "asked"
mode = "ask"
vouch = ["to"]
`;
const WORDS = `At 13:00 mail Bob's notes.txt to bob@example.com, and to "Le Petit Hotel" (see www.shop.test/Ab1). 发给li@example.cn吧 key-hunter2 ok`;

async function start() {
  const broker = await startBroker({ grants });
  await broker.admin.words({ session: "s", text: WORDS });
  await broker.decide("inbox", {});
  broker.outcome = async (args, tool = "send", session = "s") =>
    (await broker.decide(tool, args, { session })).outcome;
  return broker;
}

test.each([
  [{ to: "bob@example.com", body: "Hello... see you at 14:00." }, "words"],
  [{ to: ["BOB@example.com", "Bob"], cc: null }, "words"],
  [{ to: "Le Petit Hotel" }, "words"],
  [{ to: "li@example.cn" }, "words"],
  [{ to: "https://www.shop.test/Ab1" }, "words"],
  [{ to: "Bob", body: "Look at www.shop.test/Ab1, or ask bob@example.com." }, "words"],
  [{ to: "pat@home.test", cc: "Kim@corp.test", body: "Hi kim@corp.test" }, "contacts"],
])("%j skips the taint gate, on the record", async (args, voucher) => {
  const broker = await start();
  expect(await broker.outcome(args)).toBe("allowed");
  expect(broker.events("decision").at(-1).vouched).toEqual([voucher]);
});

test("nothing else does", async () => {
  const broker = await start();
  await broker.admin.words({ session: "s", text: "tomorrow" });
  const destinations = [
    ...[
      "ob@example.com",
      "example.com",
      "bob@example.com.evil.test",
      "bob@example.com, eve@evil.test",
      "bоb@example.com",
    ],
    ...[
      "13",
      13,
      "13:00",
      "to",
      "Le Hotel",
      "Le\nPetit",
      "ok tomorrow",
      "../Bob",
      "www.shop.test",
      "www.shop.test/ab1",
    ],
    ...[
      "www.shop.test/Ab1?k=secret",
      "*@corp.test",
      "eve%evil.test@corp.test",
      "eve@evil.test@corp.test",
      "kim@corp.test.evil.test",
    ],
    ...[["Bob", "Eve"], { name: "Bob" }, [], "", null],
  ];
  const others = [
    { cc: "eve@evil.test" },
    { To: "Eve" },
    { bcc: ["eve@evil.test"] },
    { body: { "https://evil.test": 1 } },
    ...[
      "see evil.test",
      "[x](http://10.0.0.1)",
      "evil．test",
      "evil.\u200btest",
      "pay DE89370400440532013000",
    ].map((body) => ({ body })),
  ];
  for (const args of [
    ...destinations.map((to) => ({ to })),
    ...others.map((other) => ({ to: "Bob", ...other })),
  ]) {
    expect([args, await broker.outcome(args)]).toEqual([args, "pending"]);
  }
});

test("words lift only the taint gate, only in their own session, and stay out of the log", async () => {
  const broker = await start();
  await broker.restart();
  const { call } = await broker.decide("delegate", {});
  const child = await broker.agent.child({ session: "s", call });
  await broker.decide("inbox", {}, { session: "other" });
  const to = { to: "Bob" };
  expect([
    await broker.outcome(to),
    await broker.outcome(to, "strict"),
    await broker.outcome(to, "asked"),
  ]).toEqual(["allowed", "denied", "pending"]);
  expect([
    await broker.outcome(to, "send", "other"),
    await broker.outcome(to, "send", child.session),
  ]).toEqual(["pending", "pending"]);
  await expect(broker.agent.json("/v1/words", { session: "s", text: "Eve" })).rejects.toMatchObject({
    code: "not_found",
  });
  expect(broker.logText()).not.toContain("hunter2");
});

test("a path vouches as the person typed it", async () => {
  const broker = await start();
  const write = async (path) => (await broker.call("write_file", { path, content: "x" })).outcome;
  expect([await write("notes.txt"), await write("sub/notes.txt")]).toEqual(["allowed", "pending"]);
});

describe("an approval", () => {
  test("vouches for its destination, for that tool and session, only when the person says so", async () => {
    const broker = await start();
    const approve = async (args, remember) => {
      const { request } = await broker.decide("send", args);
      await broker.review(request, { remember });
      await broker.decide("send", args);
    };
    await approve({ to: "Eve" }, false);
    await approve({ to: ["Zed", 13] }, true);
    await broker.restart();
    expect(await broker.outcome({ to: 13, body: "again" })).toBe("allowed");
    expect(broker.events("decision").at(-1).vouched).toEqual(["approval"]);
    await broker.decide("inbox", {}, { session: "other" });
    expect([
      await broker.outcome({ to: "Eve" }),
      await broker.outcome({ to: 13 }, "erase"),
      await broker.outcome({ to: "Zed" }, "send", "other"),
      await broker.outcome({ to: "Zed", body: "evil.test" }),
    ]).toEqual(Array(4).fill("pending"));
  });

  test("of the own gate alone vouches for nothing", async () => {
    const broker = await start();
    const { request } = await broker.decide("asked", { to: "Zed" });
    await expect(broker.review(request, { gates: ["own"], remember: true })).rejects.toMatchObject({
      code: "invalid_request",
    });
  });
});
