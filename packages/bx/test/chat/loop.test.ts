import { once } from "node:events";
import { existsSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { openAiChunk } from "../../../loopd/test/mock-model.ts";
import { DONE, mockModel, openShop, READ, READ_ENV, serve, WRITE } from "./shop.ts";
import { runTurn, startTurn } from "./turns.ts";

describe.each(["openai", "anthropic"])("over the %s format", (api) => {
  test("only granted tools are offered, and results, failures and denials reach the model", async () => {
    const missing = { calls: [["read_file", { path: "missing.txt" }]] };
    const outside = { calls: [["read_file", { path: "../user" }]] };
    const { mock, end, of } = await startTurn(await openShop(), [READ, missing, outside, DONE], { api });
    expect(await end).toEqual({ type: "end", steps: 4, tokens: expect.any(Number) });
    const offered = mock.requests[0].body.tools.map((tool) => (tool.function ?? tool).name);
    expect(offered.sort()).toEqual(["read_file", "write_file"]);
    expect(mock.heard(1)).toContain("buy milk");
    expect(mock.heard(2)).toContain("Failed (not_found)");
    expect(mock.heard(3)).toContain("Denied (no_grant)");
    expect(of("state").map(({ state }) => state.taint)).toEqual(["public", "private"]);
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
    const { mock, end, of } = await startTurn(await openShop(), replies, { api });
    expect(await end).toEqual({ type: "end", steps: 6, tokens: expect.any(Number) });
    const errors = [/not valid JSON/, /not the name/, /on offer: read_file/, /empty/, /cut off/];
    for (const [at, error] of errors.entries()) expect(mock.heard(at + 1)).toMatch(error);
    expect(of("call").map(({ tool }) => tool)).toEqual(["teleport"]);
  });
});

test("a model that never stops meets the step limit, and one that says nothing fails sooner", async () => {
  const shop = await openShop();
  expect(await (await startTurn(shop, [READ], { max_steps: 3 })).end).toMatchObject({
    code: "limit_reached",
    steps: 3,
  });
  expect(await (await startTurn(shop, [{}])).end).toMatchObject({ code: "model_failed", steps: 5 });
});

test("a person's reason for a denial reaches the model", async () => {
  const turn = await startTurn(await openShop(), [WRITE, DONE]);
  await turn.review(0, { verdict: "denied", reason: "use the other folder" });
  await turn.end;
  expect(turn.mock.heard(1)).toMatch(/denied_by_person.*use the other folder/);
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
  const turn = await startTurn(await openShop({ grants }), [fetch, DONE]);
  await turn.review(0);
  await turn.review(1);
  await turn.end;
  expect(turn.mock.heard(1)).toContain("moved here");
});

test("a turn stops at its token limit", async () => {
  const { end } = await runTurn(await openShop(), [{ ...READ, tokens: 600 }], { max_tokens: 1000 });
  expect(end).toMatchObject({ code: "limit_reached", steps: 2, tokens: 1200 });
});

test("a lowered max_taint holds from the next turn", async () => {
  const [shop, mock] = [await openShop(), await mockModel([READ_ENV, DONE])];
  expect((await runTurn(shop, mock)).end.code).toBeUndefined();
  shop.setSettings(`[model]\nurl = "${mock.url}"\nmodel = "m"\nmax_taint = "private"`);
  expect((await runTurn(shop, mock)).end).toMatchObject({ code: "taint_too_high", steps: 0 });
  expect(mock.requests).toHaveLength(2);
});

test("independent calls wait side by side, a dependent one keeps its place, and cancelling withdraws all", async () => {
  const shop = await openShop();
  const calls = [
    ...WRITE.calls,
    ["read_file", { path: "./out.txt" }],
    ["write_file", { path: "b", content: "" }],
  ];
  const turn = await startTurn(shop, [{ calls }, DONE]);
  await turn.gate(1);
  expect(await turn.loop.cancel(turn.ref)).toEqual({ cancelled: true });
  expect(await turn.end).toMatchObject({ code: "cancelled" });
  expect(await turn.admin.requests()).toEqual([]);
  expect(turn.of("call").map(({ tool }) => tool)).toEqual(["write_file", "write_file"]);
  expect(existsSync(join(shop.workspace, "out.txt"))).toBe(false);

  await runTurn(shop, turn.mock);
  const [{ tool_calls }, ...results] = turn.mock.requests[1].body.messages.slice(2, -1);
  expect(results.map(({ tool_call_id }) => tool_call_id)).toEqual(tool_calls.map(({ id }) => id));
});

test("a send can be repeated, and another is refused while the turn is under way", async () => {
  const { loop, ref, message, mock, gate, review, end } = await startTurn(await openShop(), [WRITE, DONE]);
  await gate();
  expect(await loop.send("s", message)).toEqual(ref);
  await expect(loop.send("s", { ...message, id: "other" })).rejects.toMatchObject({
    code: "turn_in_progress",
  });
  await expect(loop.send("s", { ...message, text: "No." })).rejects.toMatchObject({
    code: "invalid_request",
  });
  await review(0);
  await end;
  expect(await loop.send("s", message)).toEqual(ref);
  expect([await loop.cancel(ref), mock.requests.length]).toEqual([{ cancelled: false }, 2]);
});

test("a follower goes on after any event, and an earlier turn is told from the transcript", async () => {
  const shop = await openShop();
  const { loop, ref, mock } = await runTurn(shop, [READ, DONE]);
  const all = await Array.fromAsync(loop.follow(ref));
  for (const [at, { id }] of all.slice(0, -1).entries()) {
    expect(await Array.fromAsync(loop.follow(ref, id))).toEqual(all.slice(at + 1));
  }
  const request = { socketPath: shop.home.loopSocket, path: `/v1/sessions/s/turns/${ref.turn}/events` };
  const [response] = await once(get({ ...request, headers: { "last-event-id": all.at(-2).id } }), "response");
  expect(response.headers["content-type"]).toBe("text/event-stream");
  expect((await text(response)).match(/"type":"\w+"/g)).toEqual(['"type":"end"']);

  await runTurn(shop, mock);
  const types = (await Array.fromAsync(loop.follow(ref))).map(({ event }) => event.type);
  expect(types).toEqual(["state", "call", "outcome", "text", "end"]);
  await expect(loop.follow({ ...ref, turn: "none" }).next()).rejects.toMatchObject({ code: "not_found" });
});

test("a request is retried after 429, 5xx and a broken stream, as often as the settings allow", async () => {
  const refuse = (status, wait) => (response) => response.writeHead(status, { "retry-after": wait }).end();
  const shop = await openShop();
  const broken = [openAiChunk({ content: "Half" })];
  const turn = await runTurn(shop, [
    broken,
    refuse(429, "0.02"),
    refuse(503, new Date(0).toUTCString()),
    DONE,
  ]);
  expect(turn.of("retry").map(({ delay_ms }) => delay_ms)).toEqual([expect.any(Number), 20, 0]);
  expect([turn.end.code, turn.mock.heard(3)]).toEqual([undefined, "Go."]);

  const failing = await runTurn(shop, [refuse(500, "0")]);
  expect([failing.end.code, failing.mock.requests.length]).toEqual(["model_failed", 6]);
});

test("a key goes only to its own endpoint, and a key file is read by loopd", async () => {
  const mock = await mockModel([DONE]);
  const shop = await openShop({
    settings: `[model]\nurl = "${mock.url}"\nmodel = "m"\nsecret_file = "$WS/key"`,
  });
  const key = { url: `${mock.url}/other`, value: "key-1" };
  await expect(startTurn(shop, mock, { key })).rejects.toMatchObject({ code: "invalid_request" });
  expect((await runTurn(shop, mock)).end.code).toBe("secret_unreadable");
  shop.write("key", "key-2\n");
  await runTurn(shop, mock);
  expect(mock.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer key-2"]);
});
