import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { dependenciesOf } from "../src/loop/call-order.ts";

test.each([
  ["write_file a", "read_file ./a", true],
  ["read_file a", "edit_file A", true],
  ["write_file real/new", "search real", true],
  ["write_file real/new", "read_file link/new", true],
  ["remember", "recall", true],
  ["fetch", "shell", true],
  ["write_file a", "delegate", true],
  ["write_file a", "write_file ab", false],
  ["read_file a", "read_file a", false],
  ["fetch", "write_file a", false],
  ["delegate", "delegate", false],
])("%s, then %s: kept in order is %s", (first, second, ordered) => {
  const cwd = mkdtempSync(join(tmpdir(), "order-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "real"));
  symlinkSync("real", join(cwd, "link"));
  const calls = [first, second]
    .map((call) => call.split(" "))
    .map(([tool, path]) => ({ tool, arguments: { path } }));
  expect(dependenciesOf(calls, cwd)).toEqual([[], ordered ? [0] : []]);
});
