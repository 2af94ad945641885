import { readFileSync, writeFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { MEMORYD } from "../../src/services/companions.ts";
import { stopService } from "../../src/services/service.ts";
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
