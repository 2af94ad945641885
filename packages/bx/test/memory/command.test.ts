import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startMemory } from "./place.ts";

test("a person sees where a note came from, and trusts and forgets it on the record", async () => {
  const place = await startMemory();
  const id = await place.noteAfter("inbox/mail", "zqxjkv \u001b[2J");
  for (const args of [["list"], ["search", "zqxjkv"], ["show", id]]) {
    const { stdout } = await place.bx("memory", ...args);
    expect(stdout).toMatch(/private, untrusted.*writer.*read_file/s);
    expect(stdout).not.toContain("\u001b");
  }
  const trusted = await place.memory("trust", id, "--class", "public");
  expect(trusted.json).toMatchObject([{ label: { class: "public", untrusted: false } }]);
  await place.memory("forget", id);
  expect((await place.memory("forget", id)).json.error.code).toBe("not_found");
  expect(await place.events("--type", "memory")).toMatchObject([
    { action: "trust", notes: [id] },
    { action: "forget", notes: [id] },
  ]);
  const holds = (name) => readFileSync(place.inMemory(name)).includes("zqxjkv");
  expect(readdirSync(place.home.memory).filter(holds)).toEqual([]);
});

test("an export carries its strictest label, which an import joins to each new note", async () => {
  const place = await startMemory();
  const clean = await place.noteAfter(undefined, "clean", "a");
  await place.noteAfter("inbox/mail", "tainted");
  await place.memory("export", "notes.jsonl");
  expect(statSync(join(place.workspace, "notes.jsonl")).mode & 0o777).toBe(0o600);
  expect((await place.as("r", "read_file", { path: "notes.jsonl" })).state.untrusted).toBe(true);
  await place.memory("forget", clean);
  expect((await place.memory("import", "notes.jsonl")).json).toMatchObject({ added: 1, unchanged: 1 });
  expect((await place.memory("show", clean)).json.label).toEqual({ class: "private", untrusted: true });
  const printed = await place.bx("memory", "export");
  expect(printed.stdout.trim().split("\n")).toHaveLength(3);
});

test("an import is all or nothing, and idempotent", async () => {
  const place = await startMemory();
  const lines = Array.from({ length: 2500 }, (_, n) => `{"text": "note ${n}"}`);
  place.write("bad.jsonl", [...lines, "{"].join("\n"));
  expect((await place.memory("import", "bad.jsonl")).json.error.message).toContain("bad.jsonl:2501:");
  expect((await place.memory("list")).json).toEqual([]);
  place.write("good.jsonl", `\ufeff${lines.join("\r\n\r\n")}`);
  expect((await place.memory("import", "good.jsonl")).json.added).toBe(2500);
  expect((await place.memory("import", "good.jsonl")).json).toMatchObject({ added: 0, unchanged: 2500 });
  const notes = (await place.memory("list")).json;
  expect(notes).toHaveLength(2500);
  expect(notes[0].label).toEqual({ class: "private", untrusted: true });
});
