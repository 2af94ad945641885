import { symlinkSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { workspace } from "../sandbox/view/workspace.ts";

test("a new link counts within two seconds, however deep its file lies", async () => {
  // A cache of its own, which has never seen the real clock.
  const { isLinkedCredential } = await import("../../src/policy/second-names.ts?own");
  const { ws } = workspace(["a/b/dev"]);
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => now.mockRestore());
  const askAt = (ms, path) => {
    now.mockReturnValue(ms);
    return isLinkedCredential(`${ws}/${path}`);
  };
  expect(askAt(0, "x")).toBe(false);
  symlinkSync("a/b/dev", `${ws}/.env`);
  askAt(1900, "a/b/dev");
  expect(askAt(2100, "a/b/dev")).toBe(true);
});
