import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DONE, mockModel, openShop, READ, READ_ENV, serve, WRITE } from "./shop.ts";
import { byHistory, runTurn, startTurn, transcriptOf, until } from "./turns.ts";

const upToPrivate = ({ url }) => `[model]\nurl = "${url}"\nmodel = "m"\nmax_taint = "private"`;
const STOP = { action: "stop", by: "tester" };

test("law 5: a refused redirect raises the transcript, so its URL reaches no model above max_taint", async () => {
  const elsewhere = await serve((_, response) => response.end());
  const host = await serve((_, response) =>
    response.writeHead(302, { location: `http://${elsewhere}/hunter2` }).end(),
  );
  const mock = await mockModel([{ calls: [["fetch", { url: `http://${host}/` }]] }, DONE]);
  const shop = await openShop({
    grants: `[[grant]]\nname = "vault"\ntool = "fetch"\nhosts = ["${host}"]\nresult = { class = "secret", untrusted = true }`,
    settings: upToPrivate(mock),
  });
  const turn = await runTurn(shop, mock);
  expect(turn.of("outcome")).toMatchObject([{ outcome: "denied", state: { taint: "secret" } }]);
  expect([turn.end.code, mock.requests.length]).toEqual(["taint_too_high", 1]);
});

test("another name for the configured server does not lift its max_taint", async () => {
  const mock = await mockModel([READ_ENV, DONE]);
  const shop = await openShop({ settings: upToPrivate(mock) });
  const model = { ...mock.endpoint, url: mock.url.replace("127.0.0.1", "localhost") };
  expect((await runTurn(shop, mock, { model })).end.code).toBe("taint_too_high");
  expect(mock.requests).toHaveLength(1);
});

test("law 6: a turn whose lines were zeroed is not run again", async () => {
  const shop = await openShop();
  const turn = await runTurn(shop, [byHistory([READ, DONE])]);
  const file = transcriptOf(shop, "s");
  const whole = readFileSync(file);
  const zeroed = whole.fill(0, whole.lastIndexOf("\n", whole.indexOf("read_file")) + 1);
  writeFileSync(file, zeroed);
  await expect(turn.loop.start({ session: "s" })).rejects.toMatchObject({ code: "transcript_damaged" });
  expect([readFileSync(file), turn.mock.requests.length]).toEqual([zeroed, 2]);
});

test("law 2: a call is not sent if the transcript cannot be written", async () => {
  const shop = await openShop();
  const first = await runTurn(shop, [DONE], { session: "first" });
  await runTurn(shop, [DONE]);
  const file = transcriptOf(shop, "s");
  rmSync(file);
  symlinkSync(join(shop.root, "no-folder", "file"), file);
  const mock = await mockModel([WRITE]);
  await expect(startTurn(shop, mock)).rejects.toMatchObject({ code: "io_error" });
  expect([mock.requests, await first.admin.requests()]).toEqual([[], []]);
  rmSync(file);
  expect((await runTurn(shop, [DONE])).end.code).toBeUndefined();
});

test("the stop switch ends a turn without asking the model again, and a later turn runs", async () => {
  const shop = await openShop();
  const turn = await startTurn(shop, [WRITE, DONE]);
  await turn.gate();
  await turn.admin.flip(STOP);
  expect(await turn.end).toMatchObject({ code: "stopped", steps: 1 });
  expect(existsSync(join(shop.workspace, "out.txt"))).toBe(false);
  await turn.admin.flip({ ...STOP, action: "resume" });
  expect((await runTurn(shop, [READ, DONE])).end.code).toBeUndefined();
});

test("the stop switch ends a parent and its children, also one that waits for its model", async () => {
  const shop = await openShop({ grants: '[[grant]]\nname = "children"\ntool = "delegate"\n' });
  const twins = { calls: ["write", "ponder"].map((task) => ["delegate", { task }]) };
  function model(_, { messages: [, { content }] }) {
    if (content === "Go.") return twins;
    return content.endsWith("write") ? WRITE : new Promise(() => {});
  }
  const turn = await startTurn(shop, [model]);
  await turn.gate();
  await until(() => turn.mock.requests.length === 3);
  await turn.admin.flip({ ...STOP, session: "s" });
  expect(await turn.end).toMatchObject({ code: "stopped" });
  expect(turn.mock.requests).toHaveLength(3);
  for (const { session } of turn.of("delegated")) {
    expect(readFileSync(transcriptOf(shop, session), "utf8")).toMatch(/"type":"end".*"code":"stopped"/);
  }
});
