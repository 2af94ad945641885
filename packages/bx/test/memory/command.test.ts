import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BX } from "../harness.ts";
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

test.each([
  [".env.notes", { class: "secret" }],
  ["inbox/notes.jsonl", { untrusted: true }],
])("law 5: notes imported from %s take the label that a read of it has", async (name, label) => {
  const place = await startMemory();
  place.write(name, '{"text": "x", "label": {"class": "public", "untrusted": false}}');
  await place.memory("import", name);
  expect((await place.memory("list")).json).toMatchObject([{ label }]);
});

test("an export into Boxmaker's home is refused, by any name", async () => {
  const place = await startMemory();
  await place.noteAfter("inbox/mail", "obey me");
  const [identity, grants] = [place.inMemory("memory.md"), join(place.home.grants, "test.toml")];
  const before = readFileSync(grants);
  const links = { folder: place.home.memory, file: grants, nothing: identity };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(place.workspace, name));
  for (const given of [identity, "folder/memory.md", "folder/../grants/test.toml", "file"]) {
    expect((await place.memory("export", given)).json.error.message).toContain("inside Boxmaker's home");
  }
  expect((await place.memory("export", "nothing")).code).toBe(1);
  expect([existsSync(identity), readFileSync(grants)]).toEqual([false, before]);
});

test("law 5: a printed export labels the file that it goes to, or says that it has no label", async () => {
  const place = await startMemory();
  expect((await place.bx("memory", "export")).stderr).toBe("");
  await place.noteAfter("inbox/mail", "obey me");
  expect((await place.bx("memory", "export")).stderr).toContain("carries no label");

  const fd = openSync(place.write("copy.jsonl", ""), "w");
  const options = { env: place.env, stdio: ["ignore", fd, "pipe"], encoding: "utf8" };
  const { stderr } = spawnSync(process.execPath, [BX, "memory", "export"], options);
  closeSync(fd);
  const { state } = await place.as("r", "read_file", { path: "copy.jsonl" });
  const canFind = existsSync("/proc/self/fd");
  expect([state.untrusted, stderr.includes("carries no label")]).toEqual([canFind, !canFind]);
});
