import { readFileSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPolicy, repairLog } from "../../src/index.ts";
import { discardSnapshot } from "../../src/ledger/snapshot.ts";
import { makeHome, moveClock, startBroker } from "../harness.ts";

const GRANTS = `
[[grant]]
name = "all"
tool = ["pay.*", "delegate", "read_file"]
result = { class = "public", untrusted = false }
`;
const USD = 'amount = "amount"\ncurrency = "USD"';
const cap = (lines, name = "limit") => `\n[[cap]]\nname = "${name}"\ntool = "pay.*"\n${lines}\n`;

async function start(caps, more = {}) {
  const broker = await startBroker({ grants: GRANTS + caps, ...more });
  let sent = 0;
  /** The outcome or reason. `args` may be JSON text, sent as it is. Each call differs, so none attaches to another. */
  broker.pay = async (args, session = "s") => {
    const text = typeof args === "string" ? args : JSON.stringify(args);
    const argumentsJson = text.replace("{", `{"n":${sent++}${text === "{}" ? "" : ","}`);
    broker.last = await broker.agent.decide({ session, tool: "pay.out", argumentsJson });
    return broker.last.reason ?? broker.last.outcome;
  };
  broker.fired = () => broker.events("decision").at(-1).caps;
  return broker;
}

describe("an amount is read from its text", () => {
  test.each([
    ["12", "allowed"],
    ["12.5", "allowed"],
    ['"12.50"', "allowed"],
    ["0", "allowed"],
    ["12.51", "over"],
    ["92233720368547758.07", "over"],
    ...[
      "12.500",
      "12.5000000000000000001",
      "-1",
      '"+1"',
      "1e1",
      '".5"',
      '"007"',
      '"1,000"',
      "null",
      "[1]",
      "92233720368547758.08",
    ].map((text) => [text, "not_assessable"]),
    ['9999, "amount": 1', "not_assessable"],
    ['9999, "\\u0061mount": 1', "not_assessable"],
    ['1, "Amount": 9999', "not_assessable"],
  ])("%s is %s", async (text, expected) => {
    const broker = await start(cap(`${USD}\nlimit = "12.50"\nper = "call"`));
    const outcome = await broker.pay(`{"note": "a \\"quoted\\": 1.0 {", "amount": ${text}}`);
    expect(broker.fired()?.[0].why ?? outcome).toBe(expected);
  });

  test("exactly, in minor units and nested too, and a yes is for that text", async () => {
    const broker = await start(
      cap('amount = "a.b"\nunit = "minor"\ncurrency = "USD"\nlimit = "90071992547409.92"\nper = "call"'),
    );
    const send = (amount) =>
      broker.agent.decide({ session: "s", tool: "pay.out", argumentsJson: `{"a":{"b":${amount}}}` });
    expect((await send("9007199254740992")).outcome).toBe("allowed");
    const { request } = await send("9007199254740995");
    await broker.restart();
    expect((await broker.admin.request(request)).spelled).toEqual({ "/a/b": "9007199254740995" });
    await broker.review(request);
    expect([(await send("9007199254740997")).outcome, (await send("9007199254740995")).outcome]).toEqual([
      "pending",
      "allowed",
    ]);
  });

  test("a repeated member that no cap names is refused", async () => {
    expect(await (await start("")).pay('{"to": "a", "to": "b"}')).toBe("invalid_arguments");
  });
});

test("a currency that no cap covers fires the strictest", async () => {
  const inCurrency = (code, action) =>
    cap(
      `amount = "amount"\ncurrency = "${code}"\ncurrency_arg = "in"\nlimit = 100\nper = "call"\naction = "${action}"`,
      code,
    );
  const broker = await start(inCurrency("eur", "gate") + inCurrency("JPY", "refuse"));
  expect(await broker.pay({ amount: 100, in: "eur" })).toBe("allowed");
  expect(await broker.pay({ amount: 101, in: "EUR" })).toBe("pending");
  expect(await broker.pay({ amount: 1, in: "GBP" })).toBe("cap_exceeded");
  expect(broker.fired()).toEqual([{ cap: "JPY", action: "refuse", why: "currency" }]);
  expect(broker.last.detail).not.toMatch(/\d/);
  expect(await broker.pay({ amount: 1 })).toBe("cap_exceeded");
});

test("a spelling of a currency that one cap accepts counts for the others", async () => {
  const lines = `${USD}\ncurrency_arg = "in"\nlimit = 150\naction = "refuse"\nper = `;
  const broker = await start(
    cap(`${lines}"call"`.replace("USD", "usd"), "each") + cap(`${lines}"1d"`, "day"),
  );
  const payment = { amount: 100, in: "usd" };
  expect([await broker.pay(payment), await broker.pay(payment)]).toEqual(["allowed", "cap_exceeded"]);
});

test("200 racing calls never pass a limit, and the total survives kill -9, a rebuild and a repair", async () => {
  const broker = await start(cap(`${USD}\nlimit = "100.00"\nper = "24h"\naction = "refuse"`), {
    ownProcess: true,
  });
  const replies = await Promise.all(
    Array.from({ length: 200 }, (_, at) =>
      broker.decide("pay.out", { amount: "3.00" }, { session: `s${at}` }),
    ),
  );
  expect(replies.filter(({ outcome }) => outcome === "allowed")).toHaveLength(33);
  const [segment] = broker.segments();
  for (const whileDown of [
    () => {},
    () => discardSnapshot(broker.home.audit),
    () => {
      writeFileSync(segment, readFileSync(segment).subarray(5));
      return repairLog(broker.home);
    },
  ]) {
    await broker.stop("SIGKILL");
    await whileDown();
    await broker.start();
    expect((await broker.admin.caps())[0].totals).toEqual([{ used: "9900", left: "100" }]);
  }
  expect([await broker.pay({ amount: 1.01 }), await broker.pay({ amount: 1 })]).toEqual([
    "cap_exceeded",
    "allowed",
  ]);
});

test("no window ever holds more than its limit, and one with room to spare refuses nothing", async () => {
  const broker = await start(cap(`${USD}\nlimit = 10\nper = "1h"\nkey = "to"\naction = "refuse"`));
  let run = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(45), fc.nat(8)), { minLength: 12, maxLength: 12 }),
      async (steps) => {
        const to = `payee${run++}`;
        const paid = [];
        for (const [minutes, amount] of steps) {
          moveClock(minutes);
          const within = (ms) =>
            paid.filter(([at]) => at > Date.now() - ms).reduce((sum, [, one]) => sum + one, amount);
          const allowed = (await broker.pay({ to, amount })) === "allowed";
          expect(allowed ? within(3_600_000) <= 10 : within(3_630_000) > 10).toBe(true);
          if (allowed) paid.push([Date.now(), amount]);
        }
      },
    ),
    { seed: 4, numRuns: 30 },
  );
});

test("a cap on calls counts for each key, however it is spelled, and for each of a list", async () => {
  const broker = await start(cap('limit = 1\nper = "session"\nkey = "to"\naction = "refuse"'));
  const outcomes = [];
  for (const to of ["Ana", " ANA", ["bo", "cy"], "cy", 7, "7.0", "di", null])
    outcomes.push((await broker.pay({ to })) === "allowed");
  expect(outcomes).toEqual([true, false, true, false, true, false, true, false]);
  expect(await broker.pay({ to: "Ana" }, "another")).toBe("allowed");
});

test("a child shares its parent's caps", async () => {
  const broker = await start(cap('limit = 1\nper = "session"\naction = "refuse"'));
  const { call } = await broker.decide("delegate", {});
  const child = await broker.agent.child({ session: "s", call });
  expect([await broker.pay({}, child.session), await broker.pay({})]).toEqual(["allowed", "cap_exceeded"]);
});

test("a call that failed stays counted, and one that is sent again counts once", async () => {
  const broker = await start(cap('limit = 2\nper = "1d"\naction = "refuse"').replace("pay.*", "read_file"));
  const reasons = [];
  for (const id of ["a", "a", "b", "c"])
    reasons.push((await broker.call("read_file", { path: "missing" }, { id })).reason);
  expect(reasons).toEqual(["not_found", "not_found", "not_found", "cap_exceeded"]);
});

test("a waiting call reserves nothing, and is checked again when it is approved", async () => {
  const broker = await start(
    cap(`${USD}\nlimit = 50\nper = "call"`, "big") +
      cap(`${USD}\nlimit = 100\nper = "1d"\naction = "refuse"`, "day"),
  );
  const [one, other] = [
    await broker.decide("pay.out", { amount: 60 }),
    await broker.decide("pay.out", { amount: 70 }),
  ];
  expect((await broker.admin.request(one.request)).reasons).toEqual([
    { gate: "own", kind: "cap", text: expect.stringMatching(/60\.00 USD.*50\.00 USD/) },
  ]);
  expect((await broker.admin.caps())[1].totals).toEqual([]);
  await broker.review(one.request);
  await broker.review(other.request);
  expect((await broker.decide("pay.out", { amount: 60 })).outcome).toBe("allowed");
  expect((await broker.decide("pay.out", { amount: 70 }, { id: other.call })).reason).toBe("cap_exceeded");
  expect((await broker.admin.caps())[1].totals).toEqual([{ used: "6000", left: "4000" }]);
});

test.each([
  [`${USD}\nlimit = "5,000"\nper = "call"`, "cap.limit", "ambiguous"],
  [`${USD}\nlimit = "5.000"\nper = "call"`, "cap.limit", "2 digits"],
  [`${USD}\nlimit = 5.000\nper = "call"`, "cap.limit", "ambiguous"],
  [`${USD}\nlimit = 50.5\nper = "call"`, "cap.limit", "in quotes"],
  [`${USD}\nunit = "minor"\nlimit = 5000\nper = "call"`, "cap.limit", "major units"],
  ['amount = "a"\ncurrency = "UDS"\nlimit = 1\nper = "call"', "cap.currency", "ISO 4217"],
  ['amount = "a"\nlimit = 1\nper = "call"', "cap.amount", "needs a currency"],
  ['currency = "USD"\nlimit = 1\nper = "1d"', "cap.currency", "needs amount"],
  ['limit = 1\nper = "1M"', "cap.per", '"24h"'],
  ["limit = 1", "cap.per", "is missing"],
])("a cap with %j is refused when it is loaded", async (lines, key, fix) => {
  const { problems } = await checkPolicy(makeHome({ grants: cap(lines) }).home);
  expect(problems[0]).toMatchObject({ key, line: expect.any(Number), message: expect.stringContaining(fix) });
});
