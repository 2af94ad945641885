import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkPolicy } from "../../src/index.ts";
import { makeHome, startBroker } from "../harness.ts";

const good = '[[grant]]\nname = "read"\ntool = "read_file"\npaths = ["$WS"]\n';
const read = (broker) => broker.call("read_file", { path: "a.txt" });
const files = { "a.txt": "text" };

describe("a wrong grants file names its line, key and fix", () => {
  test.each([
    ['pahts = ["/a"]', "grant.pahts", 'did you mean "paths"'],
    ['mode = "alow"', "grant.mode", 'did you mean "allow"'],
    ["mode = deny", "mode", "in quotes"],
    ["mode = “deny”", "mode", "straight quotes"],
    ['mode: "deny"', "mode", "key = value"],
    ['tool = "fetch"', "tool", "each key once"],
    ['Tool = "fetch"', "grant.Tool", "twice"],
    ['paths = ["code/shop"]', "grant.paths", 'start it with "/"'],
    ['paths = ["/a/../b"]', "grant.paths", "full path"],
    ['paths = ["/{1..999}"]', "grant.paths", "choices"],
    [`paths = ["/*${"{a,b}".repeat(8)}*"]`, "grant.paths", "between stars"],
    [`paths = ["/**${"/{a,?}".repeat(8)}"]`, "grant.paths", "names after"],
    ["paths = []", "grant.paths", "empty list"],
    ['hosts = ["https://ex.com/docs"]', "grant.hosts", "leave out the scheme"],
    ['hosts = ["ex*.com"]', "grant.hosts", '"*.example.com"'],
    ['hosts = ["*example.com"]', "grant.hosts", '"*.example.com"'],
    ['hosts = ["＊.example.com"]', "grant.hosts", '"*.example.com"'],
    ['hosts = ["ex.com:99999"]', "grant.hosts", "port"],
    ['routes = ["GET /**"]', "grant.routes", "needs hosts"],
    ['result = { class = "secert" }', "grant.result.class", 'did you mean "secret"'],
    ['result = { untrusted = "false" }', "grant.result.untrusted", "without quotes"],
    ["expires = 2028-06-30", "grant.expires", "time zone"],
    ['expires = "2028-06-30T00:00:00Z"', "grant.expires", "without quotes"],
  ])("%s", async (line, key, fix) => {
    const { home } = makeHome({ grants: `${good}\n[[grant]]\nname = "second"\ntool = "x.y"\n${line}\n` });
    const { problems, grants } = await checkPolicy(home);
    expect(problems[0]).toMatchObject({
      file: join(home.grants, "test.toml"),
      key,
      message: expect.stringContaining(fix),
    });
    expect([problems[0].line, grants]).toEqual([key === "grant.Tool" ? 8 : 9, 0]);
  });

  test.each([
    ['[[grant]]\nname = "x"', 1, "is missing"],
    ['[grant]\nname = "x"', 1, "two pairs of brackets"],
    ['\n[[grants]]\nname = "x"', 2, 'did you mean "grant"'],
    [`# mine\n${good}`.replaceAll("\n", "\r"), 1, "not CR alone"],
    [`\`\`\`toml\n${good}`, 1, "backticks"],
    [good.replace("read_file", "billing."), 3, "ends in a dot"],
    [good.replace("read_file", "ｆetch"), 3, "full-width"],
    ["version = 2", 1, "upgrade"],
    [good + good, 6, "already used"],
    [good.replace('"read_file"', '["read_file", "fetch"]'), 4, "add hosts"],
  ])("%j", async (grants, line, fix) => {
    const { problems } = await checkPolicy(makeHome({ grants }).home);
    expect(problems[0]).toMatchObject({ line, message: expect.stringContaining(fix) });
  });
});

test.each([
  ["a key of 30,000 parts", `a${".a".repeat(30_000)} = 1`, "not a known key"],
  ["a million values", `a = [${"1,".repeat(1e6)}]`, "split it"],
  [
    "braces that stand for megabytes",
    good.replace('"$WS"', `"/${"{a,b}".repeat(8)}${"x".repeat(900)}",`.repeat(10)),
    "stand for",
  ],
])("a file with %s is refused before it is worked through", async (_, grants, fix) => {
  const { problems } = await checkPolicy(makeHome({ grants }).home);
  expect(problems[0].message).toContain(fix);
});

describe("law 1: a broken file is never skipped", () => {
  test.each([
    ["wrong TOML", (file) => writeFileSync(file, "[[grant")],
    ["UTF-16", (file) => writeFileSync(file, Buffer.from(`\ufeff${good}`, "utf16le"))],
    ["a dangling link", (file) => symlinkSync("nowhere", file)],
    ["a folder", (file) => mkdirSync(file)],
  ])("%s denies everything, on the record", async (_, spoil) => {
    const broker = await startBroker({ grants: good, files });
    spoil(join(broker.home.grants, "other.toml"));
    const reply = await read(broker);
    expect(reply).toMatchObject({ outcome: "denied", reason: "grants_invalid" });
    expect(reply.detail).toMatch(/other\.toml.*see docs\/runbook\.md#grants-invalid$/);
    expect(
      broker
        .events()
        .slice(-2)
        .map(({ type, reason }) => [type, reason]),
    ).toEqual([
      ["policy", "grants_invalid"],
      ["decision", "grants_invalid"],
    ]);
  });

  test("so does a wrong brokerd.toml, until it is mended", async () => {
    const broker = await startBroker({
      grants: good,
      files,
      settings: '[consult]\nurl = "localhost:1"\nmodel = "m"',
    });
    expect(await read(broker)).toMatchObject({
      reason: "config_invalid",
      detail: expect.stringContaining(":2: consult.url"),
    });
    broker.setSettings("");
    expect((await read(broker)).outcome).toBe("allowed");
  });
});

test.each([
  ["CRLF and a byte-order mark", `\ufeff${good.replaceAll("\n", "\r\n\r\n")}`, "a.toml"],
  [
    "other letter case",
    '[[Grant]]\nNAME = "read"\nTool = "Read_File"\nMode = "Allow"\nPaths = "$WS/"',
    "A.TOML",
  ],
])("a file saved with %s works the same", async (_, text, name) => {
  const broker = await startBroker({ files });
  broker.setGrants(text, name);
  expect((await read(broker)).result).toEqual({ content: "text" });
});

test("a saved file holds from the next call, however quickly it follows", async () => {
  const broker = await startBroker({ files });
  for (let round = 0; round < 40; round++) {
    broker.setGrants(`${good}mode = ${round % 2 ? '"deny" ' : '"allow"'}`);
    expect((await read(broker)).outcome).toBe(round % 2 ? "denied" : "allowed");
  }
});

test("the check warns of what is valid but probably not meant", async () => {
  const place = makeHome({
    grants: '[[grant]]\nname = "a"\ntool = ["readfile", "write_file"]\nexpires = 2020-01-01T00:00:00Z',
  });
  place.setGrants(good.replace("$WS", "$WS/mising"), "b.toml");
  place.setGrants(good, "c.toml.txt");
  const { problems, warnings } = await checkPolicy(place.home);
  expect(problems).toEqual([]);
  expect(warnings.map(({ message }) => message).join("\n")).toMatch(
    /not loaded.*does not exist.*"read_file".*everywhere.*has passed/s,
  );
});
