import { cpSync, rmSync } from "node:fs";
import { MAX_BATCH_BYTES, Page } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { grant, MACHINE, startEnrolled } from "./team.ts";

const SECRET_TOO = 'max_taint = "secret"\nwhen_untrusted = "allow"';

test("a decision leaves as ten fields, with the revision that was enforced and nothing of its arguments", async () => {
  const broker = await startEnrolled();
  await broker.decide("fetch", { url: "https://user:MARK@docs.test/MARK?q=MARK" });
  await broker.publish(
    4,
    grant("web", 'hosts = ["docs.test"]\nroutes = ["GET /**"]', "connect") + grant("pay.*", SECRET_TOO),
  );
  await broker.decide("connect", { host: "docs.test", port: 443, method: "GET", path: "/a?MARK" });
  await broker.decide("read_file", { path: "/MARK" });
  await broker.rise("secret", true);
  await broker.decide("connect", { host: "MARK.test", port: 443 });
  await broker.decide("pay.MARK", {});
  const page = Page.parse(await broker.page());
  expect(JSON.stringify(page).toUpperCase()).not.toContain("MARK");
  expect(page.records[1]).toEqual({
    time: expect.any(String),
    sandbox: "s",
    machine: MACHINE,
    revision: 4,
    kind: "connect",
    outcome: "allowed",
    destination: "GET docs.test:443/a",
    program: null,
    rule: "team:web",
    reason: null,
  });
  expect(page.records.map(({ revision, kind, destination }) => [revision, kind, destination])).toEqual([
    [0, "fetch", "docs.test:443"],
    [4, "connect", "GET docs.test:443/a"],
    [4, "read_file", null],
    [4, "connect", null],
    [4, "(withheld)", null],
  ]);
});

test("a request leaves with the arguments that its grant shows, and a secret session's with none", async () => {
  const pay = (more) =>
    `${grant("pay", `mode = "ask"\nshow = ["amount"]\n${SECRET_TOO}\n${more}`)}[[cap]]\nname = "c"\ntool = "pay"\namount = "amount"\ncurrency = "USD"\nlimit = "1.00"\nper = "call"\naction = "gate"`;
  const broker = await startEnrolled({ grants: pay("") });
  const first = await broker.decide("pay", { amount: 12, iban: "MARK" });
  broker.setGrants(pay('deadline = "1h"'));
  const second = await broker.decide("pay", { amount: 12, iban: "MARK" }, { id: first.call });
  await broker.review(second.request);
  await broker.rise("secret", false, "t");
  await broker.decide("pay", { amount: 7654321, MARK: 1 }, { session: "t" });
  const { changes } = Page.parse(await broker.page());
  expect(JSON.stringify(changes)).not.toMatch(/MARK|7,?654,?321/);
  expect(changes).toMatchObject([
    {
      type: "opened",
      request: { id: first.request, shown: { amount: 12 }, withheld: ["iban"], reasons: [{ kind: "cap" }] },
    },
    { type: "closed", as: "superseded" },
    { type: "opened", request: { id: second.request, replaces: first.request } },
    { type: "reviewed", review: null, verdict: "approved" },
    { type: "closed", as: "approved" },
    { type: "opened", request: { at_machine: true, shown: {}, withheld: [] } },
  ]);
});

test("a gate reason leaves with a host, but with no path, and with no amount that is not shown", async () => {
  const cap =
    '[[cap]]\nname = "c"\ntool = "pay.*"\namount = "amount"\ncurrency = "USD"\nlimit = "1.00"\nper = "call"\naction = "gate"';
  const reads = grant("web", 'hosts = ["docs.test"]', "fetch") + grant("look", "");
  const broker = await startEnrolled({
    grants: reads + grant("pay.a", "") + grant("pay.b", 'show = ["amount"]') + cap,
  });
  await broker.decide("look", { path: "/MARK" });
  await broker.decide("pay.a", { amount: 7654321 });
  await broker.decide("fetch", { url: "https://docs.test/MARK" }, { session: "t" });
  await broker.decide("pay.b", { amount: 12 }, { session: "t" });
  const { changes } = Page.parse(await broker.page());
  expect(changes.flatMap(({ request }) => request.reasons.map(({ text }) => text))).toEqual([
    "cap c: this call would go over the limit of 1.00 USD",
    expect.stringMatching(/\(tool:look.*event \d+\)$/),
    "cap c: this call would make 12.00 USD, over the limit of 1.00 USD",
    expect.stringMatching(/\) from docs\.test$/),
  ]);
});

test("law 10: pages cover the log once, each fits a batch, and a break is named", async () => {
  const broker = await startEnrolled();
  await broker.decide("first", {});
  await broker.stop();
  const copy = `${broker.root}/copy`;
  cpSync(broker.home.audit, copy, { recursive: true });
  await broker.start();
  const path = `/${"p".repeat(900)}`;
  for (let round = 0; round < 20; round++)
    await Promise.all(
      Array.from({ length: 100 }, (_, at) =>
        broker.decide("connect", { host: `h${round}-${at}.test`, port: 80, method: "GET", path }),
      ),
    );
  const pages = [await broker.page()];
  while (pages.at(-1).more) pages.push(await broker.page(pages.at(-1).end));
  expect(pages.length).toBeGreaterThan(2);
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThanOrEqual(MAX_BATCH_BYTES);
  const destinations = pages.flatMap(({ records }) => records.map(({ destination }) => destination));
  expect([destinations.length, new Set(destinations).size]).toEqual([2001, 2001]);
  const { end } = pages.at(-1);
  expect(end).toEqual((await broker.link().status()).head);

  for (const [broken, restored] of [
    ["rewritten", copy],
    ["replaced", undefined],
  ]) {
    await broker.stop();
    rmSync(broker.home.audit, { recursive: true });
    if (restored) cpSync(restored, broker.home.audit, { recursive: true });
    await broker.start();
    expect((await broker.page(end)).broken).toBe(broken);
  }
});
