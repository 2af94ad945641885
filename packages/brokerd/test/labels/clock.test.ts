import { statSync, writeFileSync } from "node:fs";
import { CLEAN, STRICTEST } from "@boxmaker/bxcore";
import { expect, onTestFinished, test, vi } from "vitest";
import { unrecordedLabel } from "../../src/labels/changes.ts";
import { Ledger } from "../../src/ledger/ledger.ts";
import { Trail } from "../../src/sandbox/trail.ts";
import { makeHome } from "../harness.ts";

const HOUR_MS = 3_600_000;
const realNow = Date.now;
const shiftClock = (ms) => vi.spyOn(Date, "now").mockImplementation(() => realNow() + ms);

/** Files are stamped by the real clock, so the broker's is moved around it. */
function startTrail(aheadMs) {
  const { home, workspace } = makeHome();
  const ledger = Ledger.open(home.audit);
  onTestFinished(() => {
    vi.restoreAllMocks();
    return ledger.close();
  });
  shiftClock(aheadMs);
  const trail = new Trail(ledger, "box", [workspace], { session: "s", call: "c", tool: "shell" });
  trail.raise(STRICTEST, "a page");
  trail.open(new Map());
  return { files: ledger.files, trail, file: `${workspace}/written` };
}

test("law 5: a file that is written after the clock was set back is labelled, also after a crash", async () => {
  const { files, trail, file } = startTrail(HOUR_MS);
  shiftClock(0);
  writeFileSync(file, "text");
  expect(unrecordedLabel(files, file)).toEqual(STRICTEST);
  trail.mindClock();
  expect(Date.parse(files.writing.get("box").event.since)).toBeLessThanOrEqual(statSync(file).ctimeMs);
  await trail.settle(false, new Map());
  expect(files.labelOf(file)).toEqual(STRICTEST);
});

test("law 5: so is one that was written before", async () => {
  const { files, trail, file } = startTrail(0);
  writeFileSync(file, "text");
  shiftClock(-HOUR_MS);
  trail.stop();
  await trail.settle(false, new Map());
  expect(files.labelOf(file)).toEqual(STRICTEST);
});

test("a clock that is set forward labels no older file", () => {
  const { files, file } = startTrail(HOUR_MS);
  writeFileSync(file, "text");
  shiftClock(2 * HOUR_MS);
  expect(unrecordedLabel(files, file)).toEqual(CLEAN);
});
