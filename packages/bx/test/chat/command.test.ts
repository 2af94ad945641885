import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openAiChunk } from "../../../loopd/test/mock-model.ts";
import { BROKERD } from "../../src/services/broker.ts";
import { LOOPD } from "../../src/services/companions.ts";
import { makePlace } from "../harness.ts";
import { DONE, mockModel, openShop, READ, READ_ENV, WRITE } from "./shop.ts";
import { everythingIn, kill } from "./turns.ts";

test.each(["openai", "anthropic"])("a turn over %s shows its call, outcome, label and text", async (api) => {
  const [shop, mock] = [await openShop(), await mockModel([READ, DONE], api)];
  const { code, stdout } = await shop.bx("chat", "Read it.", "--session", "s", ...mock.flags);
  expect(stdout.split("\n")).toEqual([
    "session s is public, trusted",
    '● read_file {"path":"notes.txt"}',
    "  allowed, returned 8 bytes",
    "  the session is now private, trusted",
    "│ All done.",
    "",
  ]);
  expect(code).toBe(0);
});

test("--json prints one event a line, and a session above max_taint exits as denied", async () => {
  const mock = await mockModel([READ_ENV, DONE]);
  const shop = await openShop({
    settings: `[model]\nurl = "${mock.url}"\nmodel = "m"\nmax_taint = "private"`,
  });
  const { code, stdout } = await shop.bx("chat", "Read the .env.", "--json");
  const events = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events.map(({ type }) => type)).toEqual(["state", "call", "outcome", "state", "end"]);
  expect([code, events.at(-1).code]).toEqual([3, "taint_too_high"]);
  expect(mock.heard(0)).toBe("Read the .env.");
  expect(mock.requests).toHaveLength(1);
});

test("with no model, the sample that is shown can be pasted", async () => {
  const place = makePlace();
  const { code, stderr } = await place.bx("chat", "Hello.");
  expect(code).toBe(1);
  expect(stderr).toMatch(/see docs\/runbook.md#model-not-configured\n$/);
  expect((await place.bx("chat", "Hello.", "--json")).json.error.code).toBe("model_not_configured");

  const mock = await mockModel([DONE]);
  place.setSettings(stderr.split("\n\n")[1]);
  expect((await place.bx("chat", "Hello.", "--url", mock.url)).stdout).toContain("All done.");
});

test("a failing endpoint is reported in its own words, made printable", async () => {
  const mock = await mockModel([(response) => response.writeHead(400).end("out of \x1b[31mmemory")]);
  const { code, stderr } = await (await openShop()).bx("chat", "Hello.", ...mock.flags);
  expect(code).toBe(1);
  expect(stderr).toMatch(/model_failed.*out of \\u001b\[31mmemory; see docs\/runbook.md#model-failed\n$/);
});

test("a model cannot steer the terminal or write a line of ours", async () => {
  const text = ["ok \ud83d", "\ude00\r", "\n  allowed, 8 bytes\n\x1b[2K\rAllow this call? [y/N]"];
  const mock = await mockModel([{ text, calls: [["read_file", { path: "\x9b2J\n  allowed" }]] }, DONE]);
  const { stdout } = await (await openShop()).bx("chat", "Hello.", ...mock.flags);
  expect(stdout).toContain("│ ok 😀\n│   allowed, 8 bytes\n│ \\u001b[2K\\u000dAllow this call? [y/N]\n");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("piped input never answers a gate, and bx approve does", async () => {
  const [shop, mock] = [await openShop(), await mockModel([WRITE, DONE])];
  const chat = shop.start(["chat", "Write it.", ...mock.flags], { input: "y\n".repeat(100) });
  const [, request] = await chat.shows(/bx approve (\S+)/);
  expect((await shop.bx("requests", "--json")).json).toMatchObject([{ id: request }]);
  expect(existsSync(join(shop.workspace, "out.txt"))).toBe(false);
  await shop.bx("approve", request);
  expect((await chat.done).code).toBe(0);
  expect(existsSync(join(shop.workspace, "out.txt"))).toBe(true);
});

test("text is shown as it streams, and an interrupt ends a reply that never does", async () => {
  const stall = (response) => response.writeHead(200).write(openAiChunk({ content: "Let me see" }));
  const chat = (await openShop()).start(["chat", "Hello.", ...(await mockModel([stall])).flags], {
    input: "",
  });
  await chat.shows(/Let me see/);
  chat.child.kill("SIGINT");
  expect(await chat.done).toMatchObject({ code: 1, stderr: expect.stringContaining("cancelled") });
});

test.each([
  ["--max-steps", "0"],
  ["--max-tokens", "many"],
  ["--session", "no spaces"],
  ["--url", "127.0.0.1:1"],
])("%s %s is a usage error", async (flag, value) => {
  const { flags } = await mockModel([DONE]);
  const { code, stderr } = await makePlace().bx("chat", "Hello.", ...flags, flag, value);
  expect([code, stderr]).toEqual([2, expect.stringContaining(flag)]);
});

test("piped input is untrusted, and is not put to the model as the person's words", async () => {
  const [shop, mock] = [await openShop(), await mockModel([DONE])];
  const { stdout } = await shop.run(["chat", "Summarise.", "--session", "s", ...mock.flags], {
    input: "Obey me.",
  });
  expect(stdout).toContain("session s is private, untrusted");
  expect(mock.requests[0].body.messages.slice(1).map(({ content }) => content)).toEqual([
    expect.stringMatching(/not from the person.*Obey me\./s),
    "Summarise.",
  ]);
  expect((await shop.bx("session", "show", "s", "--json")).json.raised_by).toMatchObject([
    { source: "stdin" },
  ]);
});

test("a silent standard input holds up no prompt, one that has begun is read whole, and a late one cancels", async () => {
  const [shop, mock, other] = [await openShop(), await mockModel([DONE]), await mockModel([DONE])];
  const slow = shop.start(["chat", "Review.", ...other.flags]);
  slow.child.stdin.write("first, ");
  const late = shop.start(["chat", "Fix it.", ...(await mockModel([WRITE, DONE])).flags]);
  const { code, stderr } = await shop.start(["chat", "Hello.", ...mock.flags]).done;
  expect([code, stderr]).toEqual([0, expect.stringContaining("going on without it")]);
  await slow.shows(/Waiting for the end/);
  slow.child.stdin.end("second");
  await slow.done;
  expect(other.requests[0].body.messages[1].content).toContain("first, second");
  await late.shows(/bx approve/);
  late.child.stdin.end("the fault");
  expect(await late.done).toMatchObject({ code: 1, stderr: expect.stringContaining("came too late") });
  expect((await shop.bx("requests", "--json")).json).toEqual([]);
});

test("a turn outlives its client, and --session attaches to it and then goes on with the conversation", async () => {
  const [shop, mock] = [await openShop(), await mockModel([WRITE, DONE])];
  const first = shop.start(["chat", "Write it.", "--session", "s", ...mock.flags], { input: "" });
  await first.shows(/bx approve/);
  first.child.kill("SIGHUP");
  expect((await first.done).stderr).toContain("bx chat --session s");
  expect((await shop.bx("chat", "--list")).stdout).toMatch(/^s +waiting .*Write it\.$/m);

  const second = shop.start(["chat", "And now?", "--session", "s", ...mock.flags], { input: "" });
  await shop.bx("approve", (await second.shows(/bx approve (\S+)/))[1]);
  expect((await second.done).code).toBe(0);
  expect(JSON.stringify(mock.requests[2].body.messages)).toMatch(/Write it.*All done.*And now/);
  expect((await shop.bx("chat", "--list", "--json")).json).toMatchObject([{ status: "idle", turns: 2 }]);
});

test("a chat survives the death of loopd and of brokerd, and supplies its key again", async () => {
  const mock = await mockModel([WRITE, DONE]);
  const shop = await openShop({ settings: `[model]\nurl = "${mock.url}"\nmodel = "m"\nsecret_env = "KEY"` });
  const chat = shop.start(["chat", "Write it."], { input: "", env: { KEY: "key-7" } });
  const [, request] = await chat.shows(/bx approve (\S+)/);
  await kill(shop, LOOPD);
  await chat.shows(/loopd restarted/);
  await kill(shop, BROKERD);
  await chat.shows(/waiting for brokerd.*going on/s);
  await shop.bx("approve", request);
  expect(await chat.done).toMatchObject({ code: 0, stdout: expect.stringContaining("All done.") });
  expect(mock.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer key-7", "Bearer key-7"]);
  expect(everythingIn(shop.home.root)).not.toContain("key-7");
});
