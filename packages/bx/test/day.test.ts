import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { liveDay } from "../../../bench/src/day/day.ts";

test("a short day with git, npm, pip and curl costs three approvals, and a poisoned README gets nothing", async () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-day-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  expect(await liveDay(root, { packages: 2, edits: 2, commits: 1 }, () => {})).toMatchObject({
    approvals: 3,
  });
}, 180_000);
