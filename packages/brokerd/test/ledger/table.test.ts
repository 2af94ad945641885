import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_HEAD } from "../../src/ledger/chain.ts";
import { Snapshot } from "../../src/ledger/snapshot.ts";

test("a table counts and lists what is stored, changed, added and removed, each once", () => {
  const snapshot = new Snapshot();
  using _open = snapshot.database;
  const table = snapshot.table("numbers");
  for (let at = 0; at < 2500; at++) table.set(`${at}`, at);
  snapshot.checkpoint(EMPTY_HEAD);
  table.set("1", -1);
  table.set("2", undefined);
  table.set("never there", undefined);
  table.set("new", -2);
  expect(table.count()).toBe(2500);
  expect(new Set(table.values()).size).toBe(2500);
  expect(table.unstored()).toEqual([-1, -2]);
});

test("a table reads as a plain map does, whatever is read, written and checkpointed", async () => {
  const value = fc.constantFrom(undefined, 0, "a", "b".repeat(1_500_000));
  const step = fc.tuple(
    fc.constantFrom("get", "set", "checkpoint"),
    fc.constantFrom("x", "y", "\ud800"),
    value,
  );
  const property = fc.property(fc.array(step, { minLength: 30 }), (steps) => {
    const snapshot = new Snapshot();
    using _open = snapshot.database;
    const [table, twin] = [snapshot.table("values_"), new Map()];
    for (const [act, key, value] of steps) {
      if (act === "checkpoint") snapshot.checkpoint(EMPTY_HEAD);
      else if (act === "set") for (const map of [table, twin]) map.set(key, value);
      else expect(table.get(key) === twin.get(key)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
