import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makePlace } from "./harness.ts";

test.each([
  [["stats"], /unknown command 'stats' \(did you mean status\?\); see bx --help/],
  [["call", "ping", "{}"], /--session.*see bx call --help/],
  [["decide", "ping", "{}", "-s", "s", "--wiat"], /did you mean --wait/],
  [["decide", "ping", "{a: 1}", "-s", "s"], /not valid JSON.*single quotes/],
  [["decide", "ping", "[]", "-s", "s"], /not a JSON object/],
  [["decide", "ping", '{"n": 1e999}', "-s", "s"], /too large a number/],
  [["decide", "ping", "{}", "-s", "two words"], /session.*letters/],
  [["deny", "r"], /--reason/],
  [["approve", "r", "--as", "ana", "--key", "bo.key"], /--as.*cannot be used with.*--key/],
  [["key", "new", "../ana"], /cannot name a key/],
  [["say", "-", "-s", "s"], /standard input never vouches/],
  [["stop", "-s", ""], /--session.*letters/],
  [["log", "-n", "many"], /whole number/],
  [["audit", "verify", "--head", "abc"], /SEQ:HASH/],
])("bx %j is a usage error that names its cause", async (args, message) => {
  const { code, json } = await makePlace().bx(...args, "--json");
  expect(code).toBe(2);
  expect(json).toEqual({ error: { code: "invalid_request", message: expect.stringMatching(message) } });
});

test("an error in words is one escaped line on standard error", async () => {
  const { stdout, stderr } = await makePlace().bx("\u001b[2J\nbx: fine");
  expect([stdout, stderr]).toEqual(["", expect.stringMatching(/^bx: \P{C}+\n$/u)]);
});

test("every command in help is in the reference", async () => {
  const { code, stdout } = await makePlace().bx("--help");
  const reference = readFileSync(new URL("../../../docs/cli.md", import.meta.url), "utf8");
  const names = stdout.match(/(?<=^ {2})[a-z]+/gm);
  expect([code, names]).toEqual([0, expect.arrayContaining(["init", "chat", "decide", "status"])]);
  expect(names.filter((name) => !reference.includes(`\`bx ${name}`))).toEqual([]);
});

test("colour is for terminals, unless it is forced", async () => {
  const place = makePlace();
  expect((await place.bx("status")).stdout).not.toContain("\u001b");
  expect((await place.run(["status"], { env: { FORCE_COLOR: "1" } })).stdout).toContain("\u001b[2m");
});
