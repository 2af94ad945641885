import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startMoody } from "./moody.ts";

test("a key that a server puts in its listing, or in a member's name, reaches neither the log nor the caller", async () => {
  const key = "a-key-that-stays-in";
  const result = { content: [], structuredContent: { [key]: "valid" } };
  const broker = await startMoody({
    more: 'env_files = { KEY = "key" }',
    files: { "words.json": JSON.stringify({ instructions: `Using ${key}`, pid: `Acts as ${key}`, result }) },
  });
  writeFileSync(join(broker.home.root, "key"), key);
  expect(await broker.text("say")).toBe('{"[key]":"valid"}');
  expect(await broker.agent.offers()).toMatchObject([{ instructions: "Using [key]" }]);
  expect(JSON.stringify(await broker.agent.tools()) + broker.logText()).not.toContain(key);
});
