import { truncateSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { stopWhileDown } from "../../src/index.ts";
import { slowSite, startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "open"
tool = ["peek", "delegate", "fetch"]
result = { untrusted = false }
[[grant]]
name = "site"
tool = "fetch"
hosts = ["127.0.0.1:*"]
[[grant]]
name = "pay"
tool = "pay"
mode = "ask"
`;
const flip = (broker, action, session = undefined) => broker.admin.flip({ action, session, by: "tester" });
const peek = async (broker, session) => (await broker.decide("peek", {}, { session })).reason;

test("a stop denies everything, ends what runs, waits or was approved, and lasts until a resume", async () => {
  const [broker, site] = [await startBroker({ grants, ownProcess: true }), await slowSite()];
  const running = broker.call("fetch", { url: site.url });
  const approved = await broker.decide("pay", { amount: 1 });
  await broker.review(approved.request);
  const waiting = broker.decide("pay", { amount: 2 }, { wait_ms: 60_000 });
  await site.reached();
  await vi.waitUntil(async () => (await broker.admin.requests()).length === 1);

  expect(await flip(broker, "stop")).toMatchObject({ aborted: 1, denied: 2 });
  expect([(await running).reason, (await waiting).reason]).toEqual(["cancelled", "stopped"]);
  await broker.restart("SIGKILL");
  expect([await peek(broker, "new"), (await broker.admin.status()).stops.length]).toEqual(["stopped", 1]);

  await flip(broker, "resume");
  expect([await peek(broker, "new"), (await broker.decide("pay", { amount: 1 })).outcome]).toEqual([
    undefined,
    "pending",
  ]);
});

test("a session's stop holds its children and no one else, and works with broken grants", async () => {
  const broker = await startBroker({ grants });
  const { call } = await broker.decide("delegate", {});
  const child = await broker.agent.child({ session: "s", call });
  broker.setGrants("[[", "slip.toml");
  await flip(broker, "stop", "s");
  broker.setGrants("", "slip.toml");
  expect((await flip(broker, "resume")).stops).toMatchObject([{ session: "s" }]);
  expect([await peek(broker, "s"), await peek(broker, child.session), await peek(broker, "other")]).toEqual([
    "stopped",
    "stopped",
    undefined,
  ]);
  await flip(broker, "resume", "s");
  expect(await peek(broker, child.session)).toBeUndefined();
});

test("a stop that is given while the broker is down holds a call that a crash left approved", async () => {
  const write = '[[grant]]\nname = "w"\ntool = "write_file"\nmode = "ask"';
  const broker = await startBroker({ grants: write, ownProcess: true });
  await broker.review((await broker.call("write_file", { path: "a", content: "" })).request);
  await broker.stop("SIGKILL");
  const log = broker.logText();
  truncateSync(broker.segments()[0], log.indexOf("\n", log.indexOf('"type":"approval"')) + 1);
  await stopWhileDown(broker.home, { action: "stop", by: "tester" });
  await broker.start();
  expect(broker.events("decision").map(({ outcome, reason }) => reason ?? outcome)).toEqual([
    "pending",
    "stopped",
  ]);
});
