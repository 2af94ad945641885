import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AgentClient } from "@boxmaker/servicekit";
import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test } from "vitest";
import { nextWaitMs } from "../../src/notify/backoff.ts";
import { startBrokerd } from "../../src/service.ts";
import { makeHome } from "../harness.ts";
import { eventually, grants, hookTo, secret, startNotifying, startReceiver } from "./receiver.ts";

const answering =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end();
const hanging = () => undefined;
const cursors = ({ home }) =>
  existsSync(join(home.root, "notify")) ? readdirSync(join(home.root, "notify")) : [];
const waiting = (...replies) => replies.map(({ request }) => `${request} waiting`);

describe("a failing receiver", () => {
  test("gets the same notice again before any later one, and no redirect is followed", async () => {
    const elsewhere = await startReceiver();
    const receiver = await startReceiver(answering(307, { location: elsewhere.url }));
    const broker = await startNotifying(hookTo(receiver));
    const asked = [await broker.ask(), await broker.ask()];
    await receiver.heard(1);
    receiver.accept();
    await receiver.heard(2);
    const [first, again] = receiver.got;
    expect([again.headers["webhook-id"], again.body]).toEqual([first.headers["webhook-id"], first.body]);
    expect(() => new Webhook(secret).verify(again.body, again.headers)).not.toThrow();
    expect(receiver.story()).toEqual(waiting(...asked));
    expect(elsewhere.got).toEqual([]);
  });

  test("holds up no decision and no other hook, and catches up in order on more than memory keeps", async () => {
    const [stuck, sound] = [await startReceiver(hanging), await startReceiver()];
    const broker = await startNotifying(hookTo(stuck) + hookTo(sound));
    await broker.review((await broker.ask()).request);
    await stuck.heard(1);
    await Promise.all(Array.from({ length: 200 }, () => broker.ask()));
    await sound.heard(202);
    expect(stuck.notices()).toHaveLength(1);
    stuck.accept();
    stuck.hangUp();
    await stuck.heard(202);
    expect(stuck.story()).toEqual(sound.story());
    expect(stuck.story().slice(2)).toEqual(waiting(...broker.events("request").slice(1)));
  });

  test("that says it is gone loses that notice and gets the next", async () => {
    const receiver = await startReceiver(answering(410));
    const broker = await startNotifying(hookTo(receiver));
    const asked = [await broker.ask(), await broker.ask()];
    expect((await receiver.heard(2)).length).toBe(receiver.got.length);
    expect(receiver.story()).toEqual(waiting(...asked));
  });

  test.each([
    ["an error status", answering(500), {}, "it answered 500"],
    ["a dropped connection", (response) => response.destroy(), {}, "it did not answer"],
    ["a short secret", hanging, { key: "whsec_marker" }, "its secret_file must hold"],
    ["a URL that is none", hanging, { url: "hook-path-marker" }, "its url_file must hold"],
  ])("shows in brokerd's log, without its URL or secret: %s", async (_, answer, files, why) => {
    const receiver = await startReceiver(answer);
    const { home, logText } = makeHome({
      grants,
      settings: '[notify]\nurl_file = "url"\nsecret_file = "key"',
    });
    for (const [name, content] of Object.entries({ url: receiver.url, key: secret, ...files }))
      writeFileSync(join(home.root, name), content);
    const lines = [];
    const keep = (...parts) => lines.push(JSON.stringify(parts));
    const log = { info: keep, warn: keep, error: keep, child: () => log };
    const service = await startBrokerd(home, log);
    onTestFinished(() => service.stop());
    await new AgentClient(home.agentSocket).decide({ session: "s", tool: "billing.refund", arguments: {} });
    await eventually(() => expect(lines.join()).toContain(why));
    expect(lines.join()).toContain("see docs/runbook.md#notification-failed");
    for (const hidden of ["marker", "127.0.0.1", secret.slice(6)])
      expect(lines.join() + logText()).not.toContain(hidden);
  });
});

describe("a hook's place", () => {
  test("survives a kill: what was not taken comes again under its id, and what was taken does not", async () => {
    const receiver = await startReceiver();
    const broker = await startNotifying(hookTo(receiver), { ownProcess: true });
    const { request } = await broker.ask();
    await receiver.heard(1);
    receiver.answer = hanging;
    const second = await broker.ask();
    await receiver.heard(2);
    await broker.stop("SIGKILL");
    receiver.accept();
    await broker.start();
    await broker.review(request);
    await receiver.heard(3);
    expect(receiver.story()).toEqual([...waiting({ request }, second), `${request} approved`]);
    expect(receiver.got.map(({ data }) => data.request)).toEqual([
      request,
      second.request,
      second.request,
      request,
    ]);
  });

  test("starts when it is added, and is forgotten when it is removed", async () => {
    const receiver = await startReceiver();
    const broker = await startNotifying("");
    const old = await broker.ask();
    expect(cursors(broker)).toEqual([]);
    broker.setSettings(hookTo(receiver));
    await broker.review(old.request);
    await receiver.heard(1);
    broker.setSettings("");
    await broker.admin.status();
    await broker.decide("unknown", {});
    await eventually(() => expect(cursors(broker)).toEqual([]));
    await broker.ask();
    broker.setSettings(hookTo(receiver));
    const fresh = await broker.ask();
    await receiver.heard(2);
    expect(receiver.story()).toEqual([`${old.request} approved`, ...waiting(fresh)]);
  });

  test("outlasts a slip in the settings", async () => {
    const receiver = await startReceiver(hanging);
    const broker = await startNotifying(hookTo(receiver));
    const asked = [await broker.ask(), await broker.ask()];
    await receiver.heard(1);
    broker.setSettings("not toml");
    await broker.restart();
    receiver.accept();
    broker.setSettings(hookTo(receiver));
    asked.push(await broker.ask());
    await receiver.heard(3);
    expect(receiver.story()).toEqual(waiting(...asked));
  });

  test.each(["{", '{"v":2,"from":0,"sent":0}', '{"v":1,"from":9999,"sent":9999}'])(
    "is now, if its file holds %s",
    async (content) => {
      const receiver = await startReceiver();
      const broker = await startNotifying(hookTo(receiver));
      const asked = [await broker.ask()];
      await receiver.heard(1);
      await broker.stop();
      writeFileSync(join(broker.home.root, "notify", cursors(broker)[0]), content);
      await broker.start();
      asked.push(await broker.ask());
      await receiver.heard(2);
      expect(receiver.got.map(({ data }) => data.request)).toEqual(asked.map(({ request }) => request));
    },
  );
});

describe("the wait before another attempt", () => {
  test("doubles up to five minutes, and is no shorter than the receiver asks", () => {
    for (const [attempts, ms] of [
      [1, 500],
      [4, 4000],
      [2000, 300_000],
    ]) {
      expect(nextWaitMs({ status: 503, retryAfter: "soon" }, attempts, 0)).toSatisfy(
        (wait) => wait >= ms * 0.8 && wait <= ms,
      );
    }
    expect(nextWaitMs({ status: 429, retryAfter: "30" }, 1, 0)).toBe(30_000);
    expect(nextWaitMs({ status: 429, retryAfter: "Fri, 01 Jan 2100 00:00:00 GMT" }, 10, 0)).toBe(300_000);
  });

  test("ends for a notice that is a day old or is refused ten times", () => {
    expect(nextWaitMs({}, 1, 25 * 3_600_000)).toBeUndefined();
    expect(nextWaitMs({ status: 403 }, 9, 0)).toBeDefined();
    expect(nextWaitMs({ status: 403 }, 10, 0)).toBeUndefined();
  });
});
