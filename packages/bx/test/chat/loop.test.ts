import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectModel, memoryTranscript, runTurn } from "@boxmaker/loopd";
import { AdminClient } from "@boxmaker/servicekit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { localWorld } from "../../src/chat/world.ts";
import { DONE, mockModel, openShop, READ, READ_ENV, serve, WRITE } from "./shop.ts";

/** Starts a turn against the real brokerd. */
async function start(shop, replies, { api = "openai", maxTaint = undefined, ...turn } = {}) {
  const mock = await mockModel(replies, api);
  const model = await connectModel({ ...mock.endpoint, maxTaint });
  const admin = new AdminClient(shop.home.adminSocket);
  const stop = new AbortController();
  const events = [];
  const transcript = turn.transcript ?? memoryTranscript([{ role: "user", text: "Go." }]);
  const end = runTurn(
    { ...localWorld(shop.home, model), emit: (event) => events.push(event) },
    { session: "s", cwd: shop.workspace, maxSteps: 20, signal: stop.signal, ...turn, transcript },
  );
  onTestFinished(async () => {
    stop.abort();
    await end;
  });
  const of = (type) => events.filter((event) => event.type === type);
  const gate = (at = 0) => vi.waitUntil(() => of("pending")[at]?.request, { timeout: 20_000, interval: 5 });
  async function review(at, more = {}) {
    const { id, version, gates } = await admin.request(await gate(at));
    await admin.review({ request: id, version, gates, verdict: "approved", by: "tester", ...more });
  }
  return { mock, admin, stop, events, transcript, end, of, gate, review };
}

describe.each(["openai", "anthropic"])("over the %s format", (api) => {
  test("only granted tools are offered, and results, failures and denials reach the model", async () => {
    const missing = { calls: [["read_file", { path: "missing.txt" }]] };
    const outside = { calls: [["read_file", { path: "../user" }]] };
    const { mock, end, of, events } = await start(await openShop(), [READ, missing, outside, DONE], { api });
    expect(await end).toEqual({ type: "end", steps: 4 });
    const offered = mock.requests[0].body.tools.map((tool) => (tool.function ?? tool).name);
    expect(offered.sort()).toEqual(["read_file", "write_file"]);
    expect(mock.heard(1)).toContain("buy milk");
    expect(mock.heard(2)).toContain("Failed (not_found)");
    expect(mock.heard(3)).toContain("Denied (no_grant)");
    expect(of("state").map(({ state }) => state.taint)).toEqual(["public", "private"]);
    expect(JSON.parse(JSON.stringify(events))).toEqual(events);
  });

  test("malformed output goes back to the model, and the turn goes on", async () => {
    const replies = [
      { calls: [["read_file", "{path"]] },
      { calls: [["read file", {}]] },
      { calls: [["teleport", {}]] },
      {},
      { text: "So fa", cutOff: true },
      DONE,
    ];
    const { mock, end, of } = await start(await openShop(), replies, { api });
    expect(await end).toEqual({ type: "end", steps: 6 });
    const errors = [/not valid JSON/, /not the name/, /on offer: read_file/, /empty/, /cut off/];
    for (const [at, error] of errors.entries()) expect(mock.heard(at + 1)).toMatch(error);
    expect(of("call").map(({ tool }) => tool)).toEqual(["teleport"]);
  });
});

test("a model that never stops meets the step limit, and one that says nothing fails sooner", async () => {
  const shop = await openShop();
  expect(await (await start(shop, [READ], { maxSteps: 3 })).end).toMatchObject({
    code: "limit_reached",
    steps: 3,
  });
  expect(await (await start(shop, [{}])).end).toMatchObject({ code: "model_failed", steps: 5 });
});

test("a secret never reaches a model that may not see it, in this turn or any later one", async () => {
  const shop = await openShop();
  const first = await start(shop, [READ_ENV, DONE], { maxTaint: "private" });
  expect(await first.end).toMatchObject({ code: "taint_too_high", steps: 1 });
  expect(JSON.stringify(first.mock.requests)).not.toContain("hunter2");

  for (const turn of [{ session: "s" }, { session: "clean", transcript: first.transcript }]) {
    const later = await start(shop, [DONE], { maxTaint: "private", ...turn });
    expect(await later.end).toMatchObject({ code: "taint_too_high" });
    expect(later.mock.requests).toEqual([]);
  }
});

test("a person's reason for a denial reaches the model", async () => {
  const turn = await start(await openShop(), [WRITE, DONE]);
  await turn.review(0, { verdict: "denied", reason: "use the other folder" });
  await turn.end;
  expect(turn.mock.heard(1)).toMatch(/denied_by_person.*use the other folder/);
});

test("a turn that waits at a gate survives the death of brokerd", async () => {
  const shop = await openShop();
  const turn = await start(shop, [WRITE, DONE]);
  await turn.gate();
  const { pid } = await turn.admin.status();
  process.kill(pid, "SIGKILL");
  await vi.waitFor(async () => expect((await turn.admin.status()).pid).not.toBe(pid), { timeout: 20_000 });
  await turn.review(0);
  expect(await turn.end).toEqual({ type: "end", steps: 2 });
  expect(readFileSync(join(shop.workspace, "out.txt"), "utf8")).toBe("written");
});

test("a redirect that is gated is announced as a new request", async () => {
  const target = await serve((_, response) =>
    response.setHeader("content-type", "text/plain").end("moved here"),
  );
  const source = await serve((_, response) =>
    response.writeHead(302, { location: `http://${target}/` }).end(),
  );
  const grants = `[[grant]]\nname = "web"\ntool = "fetch"\nmode = "ask"\nhosts = ["${source}", "${target}"]`;
  const fetch = { calls: [["fetch", { url: `http://${source}/` }]] };
  const turn = await start(await openShop({ grants }), [fetch, DONE]);
  await turn.review(0);
  await turn.review(1);
  await turn.end;
  expect(turn.mock.heard(1)).toContain("moved here");
});

test("cancelling withdraws the waiting call, makes no other, and answers both in the transcript", async () => {
  const shop = await openShop();
  const turn = await start(shop, [{ calls: [...WRITE.calls, ...READ.calls] }]);
  await turn.gate();
  turn.stop.abort();
  expect(await turn.end).toMatchObject({ code: "cancelled" });
  expect(await turn.admin.requests()).toEqual([]);
  expect(turn.of("call")).toHaveLength(1);
  expect(turn.transcript.messages.slice(2)).toMatchObject([{ failed: true }, { failed: true }]);
  expect(existsSync(join(shop.workspace, "out.txt"))).toBe(false);
});

test("a turn resumed from a transcript with an open call does not run it twice", async () => {
  const shop = await openShop();
  const first = await start(shop, [WRITE, DONE]);
  await first.review(0);
  await first.end;
  const file = shop.write("out.txt", "changed since");

  const transcript = memoryTranscript(JSON.parse(JSON.stringify(first.transcript.messages.slice(0, 2))));
  const resumed = await start(shop, [DONE], { transcript });
  expect(await resumed.end).toEqual({ type: "end", steps: 1 });
  expect(resumed.of("outcome")).toMatchObject([{ outcome: "allowed", replayed: true }]);
  expect(readFileSync(file, "utf8")).toBe("changed since");
});
