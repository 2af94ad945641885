import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { locateHome } from "@boxmaker/servicekit";
import { expect, onTestFinished, test, vi } from "vitest";
import { Conversations } from "../src/sessions/conversations.ts";

test("an idle conversation leaves memory, and one in use stays", async () => {
  const home = locateHome(mkdtempSync(join(tmpdir(), "idle-")));
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(home.root, { recursive: true });
  });
  await using conversations = new Conversations({ home });
  const [idle, used] = [conversations.open("idle"), conversations.open("used")];
  for (let sweeps = 0; sweeps < 2; sweeps++) {
    vi.advanceTimersToNextTimer();
    expect(conversations.open("used")).toBe(used);
  }
  expect(conversations.open("idle")).not.toBe(idle);
});
