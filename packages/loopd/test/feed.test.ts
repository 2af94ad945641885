import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Feed } from "../src/sessions/feed.ts";
import { Transcript } from "../src/transcript/transcript.ts";

test("a late follower gets old events from the transcript, and only the requests that still wait", async () => {
  const folder = mkdtempSync(join(tmpdir(), "feed-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const transcript = new Transcript(folder, "s");
  transcript.begin();
  transcript.append({ type: "turn", id: "t", text: "Go." });
  const feed = new Feed(transcript, "t");
  transcript.append({ type: "reply", tokens: 1, message: { role: "assistant", text: "Early.", calls: [] } });
  transcript.close();
  feed.publish({ type: "pending", call: "a", request: "still" });
  for (let at = 0; at < 5000; at++) feed.publish({ type: "reasoning", text: "." });
  feed.publish({ type: "pending", call: "b", request: "gone" });
  feed.publish({ type: "delegated", call: "b", session: "child" });
  feed.close();

  const told = (await Array.fromAsync(feed.follow("", new AbortController().signal))).flat();
  expect(told.length).toBeLessThan(5000);
  expect(told.map(({ event }) => event).filter(({ type }) => type !== "reasoning")).toMatchObject([
    { text: "Early." },
    { request: "still" },
    { type: "delegated" },
  ]);
});
