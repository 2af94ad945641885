import { CLEAN, STRICTEST } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { raiseFile } from "../../src/labels/files.ts";
import { Reading } from "../../src/labels/reading.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { makeHome } from "../harness.ts";

test("law 5: a running call takes the label of a write to any of its paths, and to no other", async () => {
  const ledger = Ledger.open(makeHome().home.audit);
  const call = { tool: "fs.read_many", path: { real: "/a" }, served: { others: [{ real: "/b" }] } };
  using reading = new Reading(ledger, call, CLEAN);
  raiseFile(ledger, "/c", STRICTEST, { by: "tester" });
  expect(reading.overlapping()).toEqual(CLEAN);
  raiseFile(ledger, "/b", STRICTEST, { by: "tester" });
  expect(reading.overlapping()).toEqual(STRICTEST);
  await ledger.close();
});
