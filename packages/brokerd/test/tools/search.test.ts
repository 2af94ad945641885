import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { CLEAN } from "@boxmaker/bxcore";
import { expect, test, vi } from "vitest";
import { TOOLS } from "../../src/tools/catalog.ts";
import { makeHome } from "../harness.ts";
import { PRIVATE_KEY, runCleared, startWithFiles } from "./fixtures.ts";

async function search(broker, args) {
  const { result } = await broker.call("search", { path: ".", ...args });
  return result.content.replaceAll(`${broker.workspace}/`, "").split("\n");
}

test("prints path, line and text for a folder or a file", async () => {
  const broker = await startWithFiles({
    a: "no\r\nhit 1\r\n",
    "d/b": "hit 2",
    old: "no\rhit 4\r",
    big: `${"\n".repeat(200_000)}hit 3`,
  });
  expect(await search(broker, { pattern: "^hit \\d$" })).toEqual([
    "a:2:hit 1",
    "big:200001:hit 3",
    "d/b:1:hit 2",
    "old:2:hit 4",
  ]);
  expect(await search(broker, { path: "d/b", pattern: "hit" })).toEqual(["d/b:1:hit 2"]);
  expect(await search(broker, { pattern: "absent" })).toEqual(["[No matches.]"]);
});

test("takes a glob, a letter case, plain text and a limit", async () => {
  const broker = await startWithFiles({ "a.md": "f(X)", "src/b.ts": "f(x)\nfx" });
  expect(await search(broker, { pattern: "f(x)", literal: true })).toEqual(["src/b.ts:1:f(x)"]);
  expect(await search(broker, { pattern: "x", ignore_case: true, glob: "*.md" })).toEqual(["a.md:1:f(X)"]);
  expect(await search(broker, { pattern: "\\p{Lu}" })).toEqual(["a.md:1:f(X)"]);
  expect(await search(broker, { pattern: "f", glob: "./src/**" })).toHaveLength(2);
  expect(await search(broker, { pattern: "f", limit: 1 })).toEqual([
    "a.md:1:f(X)",
    expect.stringMatching(/^\[Stopped/),
  ]);
  expect((await broker.call("search", { path: ".", pattern: "f(" })).reason).toBe("invalid_arguments");
});

test("shows the part of a long line that matched", async () => {
  const broker = await startWithFiles({ a: `${"x".repeat(9000)}hit${"x".repeat(9000)}` });
  expect(await search(broker, { pattern: "hit" })).toEqual([
    expect.stringMatching(/^a:1:…x{100}hitx{297}…$/),
  ]);
});

test("skips .git, binary and ignored files", async () => {
  const plain = [".git/x", "a.log", "out/x", "d/keep.log", "d/mine", "d/out/x", "mine", "node_modules/x"];
  const broker = await startWithFiles({
    ...Object.fromEntries(plain.map((name) => [name, "hit"])),
    binary: "hit\0",
    ".gitignore": "*.log\nout/\n",
    "d/.gitignore": "!keep.log\n!out/\n/mine\n",
  });
  expect(await search(broker, { pattern: "hit" })).toEqual([
    "d/keep.log:1:hit",
    "d/out/x:1:hit",
    "mine:1:hit",
  ]);
  expect(await search(broker, { pattern: "hit", include_ignored: true })).toHaveLength(plain.length - 1);
});

test("follows no symlink and opens no FIFO", async () => {
  const broker = await startWithFiles({ "../outside/a": "hit" });
  symlinkSync("../outside", join(broker.workspace, "dir"));
  symlinkSync("../outside/a", join(broker.workspace, "file"));
  execFileSync("mkfifo", [join(broker.workspace, "fifo")]);
  expect(await search(broker, { pattern: "hit" })).toEqual(["[No matches.]"]);
  expect((await broker.call("search", { path: "fifo", pattern: "hit" })).reason).toBe("wrong_file_type");
});

test("the answer is the same whatever hidden files hold", async () => {
  const more = '[[grant]]\nname = "no-hr"\ntool = "read_file"\nmode = "deny"\npaths = ["$WS/hr"]';
  const files = { ".env": "hit", "hr/1": "hit", "hr/2": "hit", "notes.txt": `hit\n${PRIVATE_KEY}` };
  const broker = await startWithFiles(files, { more });
  for (const pattern of ["hit", "absent"]) {
    expect(await search(broker, { pattern })).toEqual([
      "[No matches.]",
      "[3 entries left out: not open to this call.]",
    ]);
  }
  expect((await broker.agent.state("s")).taint).toBe("private");
});

test("a secret call searches files with private keys", async () => {
  const broker = await startWithFiles({ "notes.txt": `hit\n${PRIVATE_KEY}` }, { resultClass: "secret" });
  expect(await search(broker, { pattern: "hit" })).toEqual(["notes.txt:1:hit"]);
});

test("stays out of what is hidden, and carries the label of what it quotes", async () => {
  const { workspace } = makeHome({ files: { ".gitignore": "a", a: "hit", b: "miss", "hr/1": "hit" } });
  const labels = { a: { ...CLEAN, class: "private" }, b: { ...CLEAN, untrusted: true } };
  const labelOf = vi.fn((path) => labels[relative(workspace, path)]);
  const outcome = await runCleared(TOOLS.search, { path: workspace, pattern: "hit" }, { labelOf });
  expect(outcome).toEqual({ content: expect.stringContaining("/a:1:hit"), label: labels.a });
  expect(labelOf).not.toHaveBeenCalledWith(join(workspace, "hr/1"));
});

test("a runaway pattern holds up no other call, and can be cancelled or time out", async () => {
  const broker = await startWithFiles({ a: `${"a".repeat(64)}!` });
  const args = { path: ".", pattern: "^(a+)+$" };
  const runaway = broker.call("search", args, { id: "runaway" });
  expect((await broker.call("search", { ...args, timeout_ms: 300 })).reason).toBe("timed_out");
  expect(await search(broker, { pattern: "!" })).toHaveLength(1);
  await broker.agent.cancel({ session: "s", call: "runaway" });
  expect((await runaway).reason).toBe("cancelled");
});

test("text in UTF-16 is said to be unread, and not to hold no match", async () => {
  const broker = await startWithFiles({ "a.txt": Buffer.from("\ufeffhit", "utf16le") });
  expect(await search(broker, { pattern: "hit" })).toContainEqual(expect.stringContaining("1 entry skipped"));
  expect((await broker.call("search", { path: "a.txt", pattern: "hit" })).reason).toBe("not_text");
});
