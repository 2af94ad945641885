import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isLinkedCredential } from "../../src/policy/second-names.ts";

test("law 1: a folder that fails to list is an error, and is not remembered as having no links", () => {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "bx-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const target = join(folder, "plain");
  fs.writeFileSync(target, "k");
  fs.symlinkSync("plain", join(folder, "server.pem"));
  const listing = vi.spyOn(fs, "readdirSync").mockImplementation(() => {
    throw Object.assign(new Error("too many open files"), { code: "EMFILE" });
  });
  syncBuiltinESMExports();
  try {
    expect(() => isLinkedCredential(target)).toThrow(/too many open files/);
  } finally {
    listing.mockRestore();
    syncBuiltinESMExports();
  }
  expect(isLinkedCredential(target)).toBe(true);
});
