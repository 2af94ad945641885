import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServices } from "../../src/chat/loop-link.ts";
import { BROKERD, ensureBroker, stopBroker } from "../../src/services/broker.ts";
import { LOOPD, stopServices } from "../../src/services/companions.ts";
import { stopService } from "../../src/services/service.ts";
import { DONE, mockModel, openShop, READ, READ_ENV, serve, WRITE } from "./shop.ts";
import { byHistory, kill, logged, runTurn, startTurn, transcriptOf, until } from "./turns.ts";

const web = (host) =>
  `[[grant]]\nname = "web"\ntool = "fetch"\nhosts = ["${host}"]\nwhen_untrusted = "allow"\n`;
const page = (response) => response.setHeader("content-type", "text/plain").end("a page");

test("killed at each step of a turn, loopd runs no call twice and comes to the same end", async () => {
  const killedAt = new Set();
  async function killOnce(point) {
    if (killedAt.has(point)) return;
    killedAt.add(point);
    await kill(shop, LOOPD);
  }
  const hits = [];
  const host = await serve(async ({ url }, response) => {
    hits.push(url);
    await killOnce(url);
    page(response);
  });
  const fetch = (path) => ({ calls: [["fetch", { url: `http://${host}${path}` }]] });
  const script = byHistory([fetch("/a"), WRITE, fetch("/b"), DONE]);
  const model = async (response, body) => {
    await killOnce(body.messages.length);
    return script(response, body);
  };
  const shop = await openShop({ grants: web(host) });
  const turn = await startTurn(shop, [model]);
  await turn.gate();
  await killOnce("the gate");
  await turn.review(0);

  expect(await turn.end).toEqual({ type: "end", steps: 4, tokens: expect.any(Number) });
  expect([killedAt.size, hits]).toEqual([7, ["/a", "/b"]]);
  expect(turn.of("outcome").map(({ tool }) => tool)).toEqual(["fetch", "write_file", "fetch"]);
  expect(await logged(shop, { type: "result" })).toHaveLength(3);
});

test("from a transcript that ends after any line, with the next one torn, the turn comes to the same end", async () => {
  const shop = await openShop();
  const calls = [...WRITE.calls, ...READ.calls];
  const turn = await startTurn(shop, [byHistory([{ calls }, DONE])]);
  await turn.review(0);
  await turn.end;
  const written = shop.write("out.txt", "changed since");
  const file = transcriptOf(shop, "s");
  const lines = readFileSync(file, "utf8").split(/(?<=\n)/);
  // No call is sent before the line that names it is synced, so a crash cannot lose that line and keep the call.
  for (let kept = lines.findIndex((line) => line.includes("write_file")) + 1; kept < lines.length; kept++) {
    writeFileSync(file, lines.slice(0, kept).join("") + lines[kept].slice(0, 30));
    const events = await Array.fromAsync(turn.loop.follow(turn.ref));
    expect(events.at(-1).event).toEqual({ type: "end", steps: 2, tokens: expect.any(Number) });
  }
  expect(readFileSync(written, "utf8")).toBe("changed since");
  expect(await logged(shop, { type: "result" })).toHaveLength(2);
});

test("a turn at a gate withdraws nothing when the services stop, and goes on when they are back", async () => {
  const shop = await openShop();
  const turn = await startTurn(shop, [WRITE, DONE]);
  const request = await turn.gate();
  await stopService(LOOPD, shop.home);
  expect(await turn.admin.requests()).toMatchObject([{ id: request }]);
  await startServices(shop.home);
  await turn.gate(1);
  await stopBroker(shop.home);
  await until(() => turn.of("waiting")[0]);
  await ensureBroker(shop.home);
  await turn.review(0);
  expect(await turn.end).toMatchObject({ steps: 2 });
  expect(readFileSync(join(shop.workspace, "out.txt"), "utf8")).toBe("written");
});

test("after a restart a turn waits for a client's key, and takes none for another endpoint", async () => {
  const [shop, mock] = [await openShop(), await mockModel([WRITE, DONE])];
  const key = { url: mock.url, value: "key-1" };
  const turn = await startTurn(shop, mock, { key });
  await turn.gate();
  await kill(shop, LOOPD);
  await turn.review(0);
  expect(await until(() => turn.of("waiting")[0])).toMatchObject({ for: "key", url: mock.url });
  expect(await turn.loop.supplyKey(turn.ref, { ...key, url: `${mock.url}/x` })).toEqual({ accepted: false });
  expect(mock.requests).toHaveLength(1);
  await turn.loop.supplyKey(turn.ref, key);
  expect((await turn.end).code).toBeUndefined();
});

test("an unknown outcome stops the turn, is not retried, and the person's answer reaches the model", async () => {
  let hits = 0;
  const host = await serve(() => hits++);
  const shop = await openShop({ grants: web(host) });
  const turn = await startTurn(shop, [{ calls: [["fetch", { url: `http://${host}/pay` }]] }, DONE]);
  await until(() => hits);
  await kill(shop, BROKERD);
  await ensureBroker(shop.home);
  expect(await turn.end).toMatchObject({ code: "outcome_unknown", steps: 1 });
  expect((await shop.bx("chat", "--session", "s")).stderr).toMatch(/\/pay.*Did it take effect/);

  await runTurn(shop, turn.mock, { text: "It went through." });
  expect(JSON.stringify(turn.mock.requests[1].body.messages)).toMatch(/outcome_unknown.*It went through/);
  expect(hits).toBe(1);
});

test("law 5: a session that a new log does not know is secret and untrusted, even in mid-turn", async () => {
  const shop = await openShop();
  async function replaceLog() {
    await stopBroker(shop.home);
    rmSync(shop.home.audit, { recursive: true });
    await ensureBroker(shop.home);
    return READ;
  }
  const turn = await runTurn(shop, [READ, replaceLog, DONE]);
  expect(turn.of("outcome").map(({ state }) => state)).toEqual([
    { taint: "private", untrusted: false },
    { taint: "secret", untrusted: true },
  ]);
});

test("a damaged transcript is reported and left alone, and a name in another case is another session", async () => {
  const shop = await openShop();
  const { loop } = await runTurn(shop, [READ_ENV, DONE]);
  await stopServices(shop.home);
  const file = transcriptOf(shop, "s");
  writeFileSync(file, readFileSync(file, "utf8").replace('"class":"secret"', '"class":"public"'));
  appendFileSync(file, "torn");
  const damaged = readFileSync(file);
  await startServices(shop.home);

  await expect(startTurn(shop, [DONE])).rejects.toMatchObject({ code: "transcript_damaged" });
  expect((await runTurn(shop, [DONE], { session: "S" })).end.code).toBeUndefined();
  expect(transcriptOf(shop, "S").toLowerCase()).not.toBe(file.toLowerCase());
  expect((await loop.list()).map(({ status }) => status)).toEqual(["idle", "damaged"]);
  expect(readFileSync(file)).toEqual(damaged);
});
