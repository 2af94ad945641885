import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openAiChunk } from "../../../loopd/test/mock-model.ts";
import { makePlace } from "../harness.ts";
import { DONE, mockModel, openShop, READ, READ_ENV, WRITE } from "./shop.ts";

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
  const { code, stdout } = await shop.run(["chat", "--json"], { input: "Read the .env." });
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
  const mock = await mockModel([(response) => response.writeHead(500).end("out of \x1b[31mmemory")]);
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
  const chat = (await openShop()).start(["chat", "Hello.", ...(await mockModel([stall])).flags]);
  await chat.shows(/Let me see/);
  chat.child.kill("SIGINT");
  expect(await chat.done).toMatchObject({ code: 1, stderr: expect.stringContaining("cancelled") });
});

test.each([
  ["--max-steps", "0"],
  ["--session", "no spaces"],
  ["--url", "127.0.0.1:1"],
])("%s %s is a usage error", async (flag, value) => {
  const { flags } = await mockModel([DONE]);
  const { code, stderr } = await makePlace().bx("chat", "Hello.", ...flags, flag, value);
  expect([code, stderr]).toEqual([2, expect.stringContaining(flag)]);
});
