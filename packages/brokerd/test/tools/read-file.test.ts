import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRIVATE_KEY, startWithFiles } from "./fixtures.ts";

const read = async (broker, args) => (await broker.call("read_file", args)).result.content;

test("returns the text exactly", async () => {
  const text = "\ufeffone\r\ntwø\n\tthree";
  const broker = await startWithFiles({ "a.txt": text, empty: "" });
  expect(await read(broker, { path: "a.txt" })).toBe(text);
  expect(await read(broker, { path: "empty" })).toBe("");
});

test("offset and limit choose lines", async () => {
  const broker = await startWithFiles({ a: "1\n2\n3\n4" });
  expect(await read(broker, { path: "a", offset: 2, limit: 2 })).toBe("2\n3\n");
  expect(await read(broker, { path: "a", offset: 4, limit: 9 })).toBe("4");
  expect(await read(broker, { path: "a", offset: 9 })).toBe("[The file ends before offset=9.]");
});

test("a lone CR ends a line only in a file with no LF", async () => {
  const broker = await startWithFiles({ old: "1\r2\r3", log: "10%\r99%\ndone\n" });
  expect(await read(broker, { path: "old", offset: 2, limit: 1 })).toBe("2\r");
  expect(await read(broker, { path: "log", offset: 2 })).toBe("done\n");
});

test.each([
  ["many lines", "a line of text é\n".repeat(40_000)],
  ["one giant line", `short\n${"€".repeat(300_000)}\nend`],
])("following the notes reads all of %s, once", async (_kind, text) => {
  const broker = await startWithFiles({ big: text });
  const parts = [];
  for (let place = {}; place; ) {
    const content = await read(broker, { path: "big", ...place });
    const note = /\[Cut at .* offset=(\d+)(?:, skip_bytes=(\d+))?\.\]$/.exec(content);
    parts.push(note ? content.slice(0, note.index - (note[2] ? 1 : 0)) : content);
    place = note && { offset: Number(note[1]), skip_bytes: Number(note[2] ?? 0) };
  }
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.join("") === text).toBe(true);
});

test("reaches the end of a 50 MB file", async () => {
  const broker = await startWithFiles({ big: `${`${"x".repeat(99)}\n`.repeat(500_000)}last` });
  expect(await read(broker, { path: "big", offset: 500_001 })).toBe("last");
});

test("says why it cannot read, and does not wait on a FIFO", async () => {
  const broker = await startWithFiles({ "dir/a": "", binary: Buffer.from([1, 0, 2]) });
  execFileSync("mkfifo", [join(broker.workspace, "fifo")]);
  const reasons = {
    fifo: "wrong_file_type",
    dir: "wrong_file_type",
    binary: "not_text",
    "no/a": "not_found",
  };
  for (const [path, reason] of Object.entries(reasons)) {
    const reply = await broker.call("read_file", { path });
    expect(reply).toMatchObject({ outcome: "allowed", reason });
    expect(reply.result.content).toContain(join(broker.workspace, path));
  }
});

const body = "QUJD".repeat(16);
test.each([
  ["PEM", `notes\n${PRIVATE_KEY}`, {}],
  ["OpenSSH", `-----BEGIN OPENSSH PRIVATE KEY-----\r\n${body}`, {}],
  ["PGP", `-----BEGIN PGP PRIVATE KEY BLOCK-----\n\n${body}`, {}],
  ["in JSON", JSON.stringify({ key: PRIVATE_KEY }), {}],
  ["in a list of strings", JSON.stringify(PRIVATE_KEY.split("\n"), null, 2), {}],
  ["past an offset", PRIVATE_KEY, { offset: 2, limit: 1 }],
  ["past skipped bytes", PRIVATE_KEY, { skip_bytes: 20 }],
  ["across two reads", `${"x".repeat(256 * 1024 - 20)}\n${PRIVATE_KEY}`, { offset: 4 }],
])("a private key makes the session secret: %s", async (_kind, text, place) => {
  const broker = await startWithFiles({ "notes.txt": text });
  expect((await broker.call("read_file", { path: "notes.txt", ...place })).state.taint).toBe("secret");
});

test("code that only names a key's header stays private", async () => {
  const broker = await startWithFiles({
    "a.js": 'if (text.startsWith("-----BEGIN PRIVATE KEY-----")) stop();\n',
  });
  expect((await broker.call("read_file", { path: "a.js" })).state.taint).toBe("private");
});

test("git's configuration is secret, whichever part is read, only if it holds a token", async () => {
  const remote = (user) => `[core]\n\tbare = false\n[remote "o"]\n\turl = https://${user}git.example/a.git\n`;
  const held = [".git/config", ".git/modules/m/config", "b.git/config", ".git/config.set-aside", "gitconfig"];
  const files = Object.fromEntries(held.map((path) => [path, remote("me:hunter22@")]));
  const source = "const token = read();";
  const plain = {
    "plain/.git/config": remote("me@"),
    "src/git/config.ts": source,
    "b.git/main/config.ts": source,
  };
  const broker = await startWithFiles({ ...files, ...plain });
  const taintAfter = async (path, at) =>
    (await broker.call("read_file", { path, offset: 4, skip_bytes: 16 }, { session: `s${at}` })).state.taint;
  expect(await Promise.all(held.map(taintAfter))).toEqual(held.map(() => "secret"));
  for (const path of Object.keys(plain)) expect(await taintAfter(path, "plain")).toBe("private");

  const found = async (path) => (await broker.call("search", { path, pattern: "url" })).result.content;
  for (const path of [".", ".git", ".git/config"]) expect(await found(path)).not.toContain("hunter22");
  expect(await found("plain/.git")).toContain("me@git.example");
});
