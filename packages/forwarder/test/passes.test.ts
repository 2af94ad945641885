import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BoxError } from "@boxmaker/bxcore";
import { LinkClient } from "@boxmaker/servicekit";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeRig, upTo } from "./rig.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
const signed = (statement) => ({ statement, signature: statement[0].repeat(86) });
const reviewOf = (statement) => ({ id: randomUUID(), signed: signed(statement) });
const away = () => new BoxError("service_unavailable", "no answer");
const APPLIED = {
  applied: true,
  sandbox: "bx-web-4f2a",
  verdict: "approved",
  subject: "a.test:443\u001b[2J",
};

test("a wake during a pass starts another after it, and a stir starts one too", async () => {
  const rig = makeRig();
  const [held, page] = [Promise.withResolvers(), rig.broker.page];
  rig.broker.page = vi.fn((query) => page(query).finally(() => held.promise));
  rig.keepRunning();
  await eventually(() => expect(rig.broker.page).toHaveBeenCalled());
  rig.log.write(3);
  rig.wake();
  await sleep(20);
  expect(rig.team.syncs).toHaveLength(1);
  held.resolve();
  await eventually(() => expect(rig.team.ticks).toEqual(upTo(3)));
  rig.log.write(1);
  rig.stir();
  await eventually(() => expect(rig.team.ticks).toEqual(upTo(4)));
});

test("an absence is told once, and so is its end", async () => {
  const rig = makeRig();
  const status = vi.spyOn(rig.broker, "status");
  status.mockRejectedValueOnce(away()).mockRejectedValueOnce(away());
  rig.team.state = "down";
  rig.keepRunning();
  await eventually(() => {
    rig.wake();
    expect(status.mock.calls.length).toBeGreaterThan(5);
  });
  rig.team.state = "up";
  rig.wake();
  await eventually(() =>
    expect(rig.lines).toEqual([
      "warning   brokerd is away: no answer",
      "note      brokerd is back",
      "warning   the console is unreachable (down); see docs/runbook.md#console-unreachable",
      "note      the console is back",
    ]),
  );
});

test("only brokerd's answer confirms a review, and a failure holds up no other", async () => {
  const rig = makeRig();
  const [late, stale] = [reviewOf("late"), reviewOf("stale")];
  rig.team.reviews = [late, stale];
  rig.broker.applyReview = vi
    .fn()
    .mockRejectedValueOnce(away())
    .mockResolvedValueOnce({ applied: false, error: { code: "stale_review", message: "replaced" } })
    .mockResolvedValueOnce(APPLIED);
  expect(await rig.once()).toBe("service_unavailable");
  expect(rig.team.confirmed).toEqual([{ id: stale.id, refused: "stale_review" }]);
  await rig.once();
  expect(rig.team.confirmed[1]).toEqual({ id: late.id, refused: null });
  expect(rig.lines).toEqual([
    "warning   a review was refused (stale_review: replaced)",
    "decisions 0, requests 0, applied 1",
    "note      bx-web-4f2a approved a.test:443\\u001b[2J",
  ]);
});

test("a revision is offered until brokerd has judged it, and a refusal goes to the console", async () => {
  const rig = makeRig();
  rig.team.revision = { number: 2, signed: signed("two") };
  rig.broker.loadRevision = vi
    .fn()
    .mockRejectedValueOnce(away())
    .mockRejectedValue(new BoxError("grants_invalid", "line 3"));
  expect([await rig.once(), await rig.once()]).toEqual(["service_unavailable", undefined]);
  expect(rig.broker.loadRevision).toHaveBeenCalledTimes(2);
  expect(rig.team.syncs.map(({ refused }) => refused?.code)).toEqual([
    undefined,
    undefined,
    "grants_invalid",
  ]);
});

test("a review does not wait for the end of a backlog", { timeout: 30_000 }, async () => {
  const rig = makeRig();
  const { page } = rig.broker;
  rig.broker.page = async (query) => {
    rig.log.write(20);
    rig.team.reviews = rig.team.confirmed.length === 0 ? [review] : [];
    await sleep(5);
    return page(query);
  };
  const review = reviewOf("yes");
  rig.broker.applyReview = async () => APPLIED;
  rig.keepRunning();
  await eventually(() => expect(rig.team.confirmed).toEqual([{ id: review.id, refused: null }]));
});

test("a revocation is told to brokerd, unless the home has enrolled again since", async () => {
  const rig = makeRig();
  rig.broker.revoked = vi.fn(async () => undefined);
  expect([await rig.once("down"), await rig.once("revoked")]).toEqual([
    "console_unreachable",
    "machine_revoked",
  ]);
  rig.world.outdated = () => true;
  await rig.once("revoked");
  expect(rig.broker.revoked).toHaveBeenCalledOnce();
});

test("a broker that takes a call and never answers is told as away", async () => {
  const rig = makeRig();
  const socket = join(rig.folder, "link.sock");
  const frozen = createServer((connection) => connection.resume()).listen(socket);
  onTestFinished(() => void frozen.close());
  await once(frozen, "listening");
  rig.world.broker = new LinkClient(socket, 50);
  rig.keepRunning();
  await eventually(() =>
    expect(rig.lines).toEqual([expect.stringContaining("brokerd is away: no answer in")]),
  );
});

test("the next batch is sent before this one is answered, and is sent again if it overtakes it", async () => {
  const rig = makeRig();
  rig.log.write(45);
  const overtaken = Promise.withResolvers();
  const sent = [];
  rig.world.link.ask = async (verb, message) => {
    const nth = verb === "batch" && sent.push(message.start.seq);
    if (nth === 1) await overtaken.promise;
    if (nth === 2) overtaken.resolve();
    return rig.team.ask(verb, message);
  };
  expect(await rig.once()).toBeUndefined();
  expect(sent.slice(0, 2)).toEqual([0, 10]);
  expect(rig.team.ticks).toEqual(upTo(45));
  expect(rig.lines).toEqual(["decisions 45, requests 0, applied 0"]);
});
