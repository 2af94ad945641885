import { writeFileSync } from "node:fs";
import { writeRecord } from "@boxmaker/gatereason";
import { expect, test } from "vitest";
import { EMPTY_HEAD } from "../../src/ledger/chain.ts";
import { chainEvent } from "../../src/ledger/log-writer.ts";
import { discardSnapshot } from "../../src/ledger/snapshot.ts";
import { startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "all"
tool = ["web.get", "pay"]
[[cap]]
name = "big"
tool = "pay"
amount = "amount"
currency = "USD"
limit = 10
per = "call"
`;

const forged = (event, reasons) => ({
  ...event,
  record: Buffer.from(writeRecord({ call: "p", at: event.time, separated: true, reasons }).bytes).toString(),
});
const harmless = { kind: "taint", source: "a harmless page", ref: "input", pos: 1 };

test.each([
  ["as written", (event) => [event], [/20\.00 USD/, /https:\/\/ex\.com\/page(?!\?)/]],
  ["missing", () => [], []],
  ["junk", (event) => [{ ...event, record: '{"approved":true}' }], []],
  ["replaced", (event) => [forged(event, [harmless])], [/a harmless page/]],
  ["in conflict", (event) => [event, forged(event, [])], [/./, /./]],
])("law 8: a record that is %s changes what is shown, and no outcome", async (name, change, shown) => {
  const broker = await startBroker({ grants });
  await broker.decide("web.get", { url: "https://ex.com/page?key=1" });
  const send = () => broker.decide("pay", { amount: 20 }, { id: "p" });
  const { request } = await send();
  const { version } = await broker.admin.request(request);
  await send();
  expect(broker.events("gate_reason")).toHaveLength(1);

  await broker.stop();
  let head = EMPTY_HEAD;
  const lines = broker
    .events()
    .flatMap((event) => (event.type === "gate_reason" ? change(event) : [event]))
    .map(({ seq: _seq, prev: _prev, v: _v, time, ...draft }) => {
      const chained = chainEvent(head, draft, time);
      head = chained.head;
      return `${chained.line}\n`;
    });
  writeFileSync(broker.segments()[0], lines.join(""));
  discardSnapshot(broker.home.audit);
  await broker.start();

  const view = await broker.admin.request(request);
  expect(view.reasons.map(({ text }) => text)).toEqual(
    shown.map((pattern) => expect.stringMatching(pattern)),
  );
  expect(view.reasons.some(({ kind }) => kind === "conflict")).toBe(name === "in conflict");
  expect((await broker.admin.why("p")).reasons).toEqual(view.reasons);
  expect(view).toMatchObject({ version, gates: ["own", "taint"], separate: false });
  await broker.review(request, { gates: ["own"] });
  expect((await send()).outcome).toBe("pending");
  await broker.review(request, { gates: ["taint"] });
  expect((await send()).outcome).toBe("allowed");
});

test.each(["postgres://db.test/x?password=hunter2", "https://bo:pw@ex.com/a#token=hunter2"])(
  "a reason names %s without its query or fragment",
  async (url) => {
    const broker = await startBroker({ grants });
    await broker.decide("web.get", { url });
    await broker.decide("pay", { amount: 1 });
    expect(broker.events("gate_reason")[0].record).toMatch(/(db\.test\/x|ex\.com\/a)"/);
  },
);
