import { generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { addressesIn, plainly } from "../../src/policy/tokens.ts";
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
[[approver]]
name = "ana"
key = "ed25519:${generateKeyPairSync("ed25519").publicKey.export({ format: "jwk" }).x}"
[[grant]]
name = "signed"
tool = "send"
args = { kind = "contract" }
taint_quorum = { need = 1, of = ["ana"] }
`;
const WORDS = `At 13:00 mail Bob's notes.txt to bob@example.com, and to "Le Petit Hotel" (see www.shop.test/Ab1). 发给li@example.cn吧 key-hunter2 by the 13th, as on 163.com and blog.test/@Kim/Ab ok`;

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
  [{ to: ["163.com", "blog.test/@Kim/Ab"] }, "words"],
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
      "13:00 mail",
      "13th",
      "13th, as",
      "blog.test/@Kim/aB",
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

test.each([
  ["setup.py", "setup.py", "allowed"],
  ["setup.py", "https://setup.py/", "pending"],
  ["setup.py", "setup.py/", "pending"],
  ["setup.py:443", "https://setup.py:443", "pending"],
  ["README.md", "https://readme.md", "pending"],
  ["README.md#usage", "https://README.md#usage", "pending"],
  ["src/setup.py", "https://src/setup.py", "pending"],
  ["intranet", "https://intranet", "pending"],
  ["kim@mail.test", "https://kim@mail.test", "pending"],
  ["https://docs.rs", "https://Docs.rs/", "allowed"],
  ["www.docs.rs", "https://www.docs.rs/", "allowed"],
  ["docs.rs/serde", "https://docs.rs/serde", "allowed"],
  ["example.org", "https://example.org/", "allowed"],
  ["shop.例子.com", "https://shop.例子.com", "allowed"],
  ["shop.例子.com", "例子.com", "pending"],
  ["shop.例子.com", "shop", "pending"],
  ["李明@example.net", "@example.net", "pending"],
  ["wiki.test/文档", "wiki.test", "pending"],
])("typing %s leaves a call to %s %s", async (text, to, outcome) => {
  const broker = await start();
  await broker.admin.words({ session: "s", text });
  expect(await broker.outcome({ to })).toBe(outcome);
});

test.each([
  ["https:evil%2eexample/x", "pending"],
  ["https:&#47;&#47;evil&#46;example", "pending"],
  ["[x](WSS:evil)", "pending"],
  ["evil%252Eexample", "pending"],
  ["evil%2525252Eexample", "pending"],
  ["evil%E3%80%82example", "pending"],
  ["evil&#x0002e;test", "pending"],
  ["eve&commat;evil", "pending"],
  ["100% of R&amp;D, 5%20off, news:today, it&#39;s &#99999999999;", "allowed"],
])("a body of %s is %s", async (body, outcome) => {
  const broker = await start();
  expect(await broker.outcome({ to: "Bob", body })).toBe(outcome);
});

test("a call too large to look through asks", async () => {
  const broker = await start();
  expect(await broker.outcome({ to: "Bob", body: "a ".repeat(250_000) })).toBe("pending");
});

test("an address over the limit asks, even if it was typed", async () => {
  const broker = await start();
  const [fits, over] = [2000, 2001].map((length) => "long.test/".padEnd(length, "a"));
  await broker.admin.words({ session: "s", text: `${fits} ${over}` });
  expect(await broker.outcome({ to: "Bob", body: fits })).toBe("allowed");
  expect(await broker.outcome({ to: "Bob", body: over })).toBe("pending");
});

test.each([
  ["aa.", 1],
  ["\u0301\u0316", 0],
  ["%25", 0],
  ["&#0", 0],
  ["字a", 0],
])("%j, repeated, is searched in linear time", (unit, addresses) => {
  const text = unit.repeat(160_000);
  const before = process.cpuUsage();
  expect([...addressesIn(text)]).toHaveLength(addresses);
  expect(plainly(text)).toHaveLength(text.length);
  expect(process.cpuUsage(before).user).toBeLessThan(2_000_000);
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

  test("does not stand in for the taint quorum of another matching grant", async () => {
    const broker = await start();
    const { request } = await broker.decide("send", { to: "Zed" });
    await broker.review(request, { remember: true });
    await broker.decide("send", { to: "Zed" });
    expect([
      await broker.outcome({ to: "Zed", kind: "note" }),
      await broker.outcome({ to: "Zed", kind: "contract" }),
      await broker.outcome({ to: "Bob", kind: "contract" }),
    ]).toEqual(["allowed", "pending", "allowed"]);
  });

  test.each([
    ["approved", ["own"]],
    ["denied", ["own", "taint"]],
  ])("of one gate vouches only once its call is allowed: the other is %s", async (verdict, after) => {
    const broker = await start();
    const gatesOf = async (body) =>
      (await broker.admin.request((await broker.decide("asked", { to: "Zed", body })).request)).gates;
    const { request } = await broker.decide("asked", { to: "Zed" });
    await broker.review(request, { gates: ["taint"], remember: true });
    expect(await gatesOf("before")).toEqual(["own", "taint"]);
    await broker.review(request, { gates: ["own"], verdict });
    await broker.decide("asked", { to: "Zed" });
    expect(await gatesOf("after")).toEqual(after);
  });

  test("of the own gate alone vouches for nothing", async () => {
    const broker = await start();
    const { request } = await broker.decide("asked", { to: "Zed" });
    await expect(broker.review(request, { gates: ["own"], remember: true })).rejects.toMatchObject({
      code: "invalid_request",
    });
  });
});
