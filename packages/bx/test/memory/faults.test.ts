import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { MEMORYD } from "../../src/services/companions.ts";
import { stopService } from "../../src/services/service.ts";
import { kill } from "../chat/turns.ts";
import { startMemory } from "./place.ts";

test("kill -9 loses no acknowledged note", async () => {
  const place = await startMemory();
  const pid = await place.pid();
  const acknowledged = [];
  async function write(name) {
    for (let n = 0; !(await place.as("s", "remember", { text: `${name} ${n}` })).reason; n++) {
      if (acknowledged.push(`${name} ${n}`) === 30) process.kill(pid, "SIGKILL");
    }
  }
  await Promise.all(["a", "b", "c"].map(write));
  expect(acknowledged.length).toBeGreaterThanOrEqual(30);
  expect((await place.memory("list")).json.map(({ text }) => text)).toEqual(
    expect.arrayContaining(acknowledged),
  );
});

test("with memoryd down the rest works, and bx call starts it", async () => {
  const place = await startMemory();
  await stopService(MEMORYD, place.home);
  const reply = await place.as("s", "remember", { text: "x" });
  expect(reply.reason).toBe("memory_unavailable");
  expect(reply.result.content).toContain("nothing was stored; see docs/runbook.md#memory-unavailable");
  expect((await place.as("s", "read_file", { path: "plain" })).result.content).toBe("hello");
  expect((await place.call("remember", { text: "x" })).code).toBe(0);
});

test("a write to a hung memoryd says that it may have landed", async () => {
  const place = await startMemory();
  const pid = await place.pid();
  process.kill(pid, "SIGSTOP");
  const reply = await place.as("s", "remember", { text: "x" }).finally(() => process.kill(pid, "SIGCONT"));
  expect(reply.reason).toBe("memory_unavailable");
  expect(reply.result.content).toContain("may or may not");
});

test.each([
  ["overwritten", (file) => writeFileSync(file, "rubbish")],
  ["emptied", (file) => writeFileSync(file, "")],
  ["torn", (file) => writeFileSync(file, readFileSync(file).fill(7, 4096, 8192))],
  [
    "newer",
    (file) => {
      using database = new DatabaseSync(file);
      database.exec("PRAGMA user_version = 2");
    },
  ],
])("a store that is %s is reported and left alone", async (_name, spoil) => {
  const place = await startMemory();
  const file = place.inMemory("notes.sqlite");
  await place.noteAfter(undefined, "precious");
  await stopService(MEMORYD, place.home);
  spoil(file);
  const before = readFileSync(file);
  expect((await place.call("remember", { text: "x" }, "--json")).json.reason).toBe("memory_damaged");
  await stopService(MEMORYD, place.home);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("files spoiled under a running memoryd are reported and left alone", async () => {
  const place = await startMemory();
  await place.noteAfter(undefined, "precious");
  for (const [tool, name] of Object.entries({ remember: "notes.sqlite", identity_add: "memory.md" })) {
    writeFileSync(place.inMemory(name), "caf\xe9", "latin1");
    expect((await place.as("s", tool, { text: "x" })).reason).toBe("memory_damaged");
    expect(readFileSync(place.inMemory(name), "latin1")).toBe("caf\xe9");
  }
});

test.each([
  ["changed", (file) => writeFileSync(file, readFileSync(file).fill(7, 100, 101))],
  ["deleted", (file) => rmSync(file)],
])("an acknowledged note outlives kill -9 and SQLite's side files being %s", async (_name, spoil) => {
  const place = await startMemory();
  await place.noteAfter(undefined, "precious");
  const beside = readdirSync(place.home.memory).filter((name) => name.startsWith("notes.sqlite-"));
  for (const name of beside.filter((name) => !name.endsWith("-shm"))) spoil(place.inMemory(name));
  await kill(place, MEMORYD);
  expect((await place.memory("list")).json).toMatchObject([{ text: "precious" }]);
});

test("a change that a crash cut short is undone", async () => {
  const place = await startMemory();
  await place.noteAfter(undefined, "precious");
  await kill(place, MEMORYD);
  // With so small a cache the change reaches the file before it is committed.
  const crash = `new (require("node:sqlite").DatabaseSync)(process.argv[1]).exec(
    "PRAGMA cache_size = 1; BEGIN; DELETE FROM notes; CREATE TABLE big AS SELECT zeroblob(1000000)");
    process.kill(process.pid, "SIGKILL")`;
  spawnSync(process.execPath, ["-e", crash, place.inMemory("notes.sqlite")]);
  expect(readdirSync(place.home.memory)).toContain("notes.sqlite-journal");
  expect((await place.memory("list")).json).toMatchObject([{ text: "precious" }]);
});
