import { expect, test } from "vitest";
import { EMPTY_HEAD } from "../../src/ledger/chain.ts";
import { Snapshot } from "../../src/ledger/snapshot.ts";

test("a table counts and lists what is stored, changed, added and removed, each once", async () => {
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
  expect((await table.valuesInSlices()).sort()).toEqual(table.values().sort());
});
