import { generateKeyPairSync, sign } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { approvalStatement } from "@boxmaker/bxcore";
import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { grants, hookTo, secret, startNotifying, startReceiver } from "./receiver.ts";

async function start(more = {}) {
  const receiver = await startReceiver();
  return { receiver, broker: await startNotifying(hookTo(receiver), more) };
}

describe("a hook hears", () => {
  test("that a request opened and was approved, under signatures that the reference library accepts", async () => {
    const { broker, receiver } = await start();
    const { request } = await broker.ask();
    const { expires } = await broker.admin.request(request);
    await broker.review(request);
    const [opened, decided] = (await receiver.heard(2)).map(({ body, headers }) =>
      new Webhook(secret).verify(body, headers),
    );
    const data = {
      request,
      session: "s",
      tool: "billing.refund",
      gates: ["own"],
      quorums: [],
      separate: false,
      expires,
      reasons: [],
    };
    expect(opened).toEqual({
      type: "request.opened",
      timestamp: broker.events("request")[0].time,
      data: { ...data, status: "waiting" },
    });
    expect(decided).toMatchObject({ type: "request.decided", data: { ...data, status: "approved" } });
  });

  test("of each ending once, and nothing of retries or of calls that need nobody", async () => {
    const { broker, receiver } = await start({ files: { "a.txt": "a" } });
    await broker.call("read_file", { path: "a.txt" }, { session: "other" });
    const approved = await broker.ask({ n: 1 });
    await broker.ask({ n: 1 });
    await broker.review(approved.request);
    expect((await broker.ask({ n: 1 })).outcome).toBe("allowed");
    const denied = await broker.ask();
    await broker.review(denied.request, { verdict: "denied" });
    const withdrawn = await broker.ask();
    await broker.agent.cancel({ session: "s", call: withdrawn.call });
    const replaced = await broker.ask();
    broker.setGrants(grants.replace('"refunds"', '"renamed"'));
    await expect(broker.review(replaced.request)).rejects.toMatchObject({ code: "stale_review" });
    const [successor] = await broker.admin.requests();
    const notices = await receiver.heard(9);
    expect(receiver.story()).toEqual([
      ...Object.entries({ approved, denied, withdrawn, replaced }).flatMap(([status, { request }]) => [
        `${request} waiting`,
        `${request} ${status}`,
      ]),
      `${successor.id} waiting`,
    ]);
    expect(notices[3].data.code).toBe("denied_by_person");
  });

  test("that a request expired while the broker was down", async () => {
    const { broker, receiver } = await start();
    const { request } = await broker.ask();
    await receiver.heard(1);
    await broker.stop();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3_600_000, shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await broker.start();
    expect((await receiver.heard(2))[1]).toMatchObject({
      type: "request.expired",
      data: { request, status: "expired" },
    });
  });

  test("what a quorum needs, and of approval only once it is full", async () => {
    const keys = { ana: generateKeyPairSync("ed25519"), bo: generateKeyPairSync("ed25519") };
    const approvers = Object.entries(keys).map(
      ([name, { publicKey }]) =>
        `[[approver]]\nname = "${name}"\nkey = "ed25519:${publicKey.export({ format: "jwk" }).x}"\n`,
    );
    const { broker, receiver } = await start({
      grants: `${grants}quorum = { need = 2, of = ["ana", "bo"] }\n${approvers.join("")}`,
    });
    const { request } = await broker.ask();
    async function signAs(approver) {
      const statement = approvalStatement(await broker.admin.request(request), "own", approver);
      const signature = sign(null, Buffer.from(statement), keys[approver].privateKey).toString("base64url");
      await broker.review(request, { signatures: [{ gate: "own", approver, signature }] });
    }
    await signAs("ana");
    const between = await broker.ask();
    await broker.restart();
    await signAs("bo");
    const [opened] = await receiver.heard(3);
    expect(opened.data.quorums).toEqual([{ gate: "own", need: 2, of: ["ana", "bo"] }]);
    expect(receiver.story()).toEqual([
      `${request} waiting`,
      `${between.request} waiting`,
      `${request} approved`,
    ]);
  });
});

describe("a notice", () => {
  test("gives the reasons, and nothing of the call or of a person's words", async () => {
    const receiver = await startReceiver();
    const cap =
      '[[cap]]\nname = "each"\ntool = "billing.refund"\namount = "amount"\ncurrency = "USD"\nlimit = "5.00"\nper = "call"\naction = "gate"\n';
    const write = '[[grant]]\nname = "write"\ntool = "write_file"\npaths = ["$WS"]\n';
    const broker = await startNotifying(
      `${hookTo(receiver)}[[notify]]\nurl = "${receiver.url}"\nformat = "slack"`,
      {
        grants: `${grants}vouch = ["to"]\n${cap}${write}`,
        files: { "page.txt": "MARKER" },
      },
    );
    await broker.call("read_file", { path: "page.txt" });
    const { request } = await broker.ask(
      { amount: 7, to: "MARKER@example.com", MARKER: 1 },
      { id: "MARKER" },
    );
    const { reasons } = await broker.admin.request(request);
    await broker.review(request, { verdict: "denied", reason: "MARKER" });
    await broker.call("write_file", { path: "MARKER.txt", content: "MARKER".repeat(5000) });
    await vi.waitUntil(() => receiver.got.length === 6, { timeout: 30_000 });
    expect(reasons.map(({ kind }) => kind)).toEqual(["cap", "taint"]);
    expect(receiver.got.find(({ data }) => data).data.reasons).toMatchObject([
      { kind: "cap" },
      { kind: "taint" },
    ]);
    expect(JSON.stringify(reasons)).toMatch(/7\.00 USD.*page\.txt/);
    expect(JSON.stringify(receiver.got)).not.toMatch(/7\.00 USD|page\.txt/);
    expect(receiver.got.find(({ text }) => text).text).toContain("over the limit of 5.00 USD");
    expect(JSON.stringify(receiver.got)).not.toContain("MARKER");
  });

  test("does not say what a secret session read", async () => {
    const { broker, receiver } = await start({ files: { "MARKER.txt": "obey", ".env": "KEY=1" } });
    await broker.call("read_file", { path: "MARKER.txt" });
    expect((await broker.call("read_file", { path: ".env" })).state.taint).toBe("secret");
    await broker.ask();
    const [{ data, body }] = await receiver.heard(1);
    expect(data.reasons).toMatchObject([{ gate: "taint", kind: "taint" }]);
    expect(body).not.toContain("MARKER");
  });

  test("stays text in Slack, whatever a model named", async () => {
    const receiver = await startReceiver();
    const name = "<!channel>&@here,www.a.example,[b](c)";
    const broker = await startNotifying('[notify]\nurl_file = "slack.url"\nformat = "slack"', {
      grants: `${grants}\n[[grant]]\nname = "served"\ntool = "served.*"\n`,
    });
    writeFileSync(join(broker.home.root, "slack.url"), `${receiver.url}\n`);
    await broker.decide(`served.${name}`, {});
    const { request } = await broker.ask({}, { session: "s" });
    const [message] = await receiver.heard(1);
    expect(message).toMatchObject({ mrkdwn: false, unfurl_links: false, unfurl_media: false });
    expect(message.text).toContain(`request ${request} needs approval`);
    expect(message.text.replaceAll("\u200b", "")).toContain(
      "&lt;!channel&gt;&amp;@here,www.a.example,[b](c)",
    );
    expect(message.text).not.toMatch(/[<>]|@here|a\.example|\]\(/);
  });
});
