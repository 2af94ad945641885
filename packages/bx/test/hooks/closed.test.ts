import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { entriesFor } from "../../src/hooks/install/entries.ts";
import { hookedPlace, PASSED } from "./place.ts";

const BLOCKED = { code: 2, stdout: "", stderr: expect.stringMatching(/^Boxmaker: /) };

test("a broker that is frozen or down blocks, and only a prompt starts it again", async () => {
  const place = hookedPlace("gemini");
  const read = () => place.before("read_file", { file_path: "a" });
  expect(await read()).toMatchObject(PASSED);
  const { pid } = (await place.bx("status", "--json")).json;
  process.kill(pid, "SIGSTOP");
  expect(await read().finally(() => process.kill(pid, "SIGKILL"))).toMatchObject(BLOCKED);
  expect(await read()).toMatchObject({ code: 2, stderr: expect.stringContaining("bx up") });
  expect(await place.after("read_file", { file_path: "a" }, {})).toMatchObject(BLOCKED);
  expect(await place.prompt("hello")).toMatchObject(PASSED);
  expect(await read()).toMatchObject(PASSED);
  place.setGrants("[[grant");
  expect(await read()).toMatchObject({ code: 2, stderr: expect.stringContaining("grants_invalid") });
});

test("a broker that talks nonsense blocks", async () => {
  const place = hookedPlace("codex");
  const answers = ["{}", "null", "<html>", '{"outcome":"ask"}'];
  const broker = createServer((_request, response) => response.end(answers.pop()));
  await once(broker.listen(place.home.agentSocket), "listening");
  onTestFinished(() => broker.close());
  while (answers.length > 0) expect(await place.before("Bash", { command: "ls" })).toMatchObject(BLOCKED);
});

test("bad input blocks", async () => {
  const place = hookedPlace("claude");
  const inputs = [
    "",
    "[]",
    place.input({ hook_event_name: "constructor" }),
    place.input({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: 1 } }),
    place.input({
      hook_event_name: "PreToolUse",
      tool_name: "TodoWrite",
      tool_input: {},
      session_id: "../x",
    }),
  ];
  for (const input of inputs) expect(await place.run(["hook", "claude"], { input })).toMatchObject(BLOCKED);
  expect((await place.bx("hook", "claude", "--wait", "999")).code).toBe(2);
});

test.each(["claude", "codex", "gemini"])(
  "%s's command blocks when Node is missing or the hook crashes",
  (agent) => {
    const place = hookedPlace(agent);
    const [{ command }] = entriesFor({ agent, waitS: 15 }, place.home).SessionStart.hooks;
    const crash = `--require ${place.write("crash.cjs", "process.kill(process.pid, 'SIGKILL')")}`;
    for (const node of [join(place.root, "no-node"), `${process.execPath} ${crash}`]) {
      const text = command.replace(process.execPath, node);
      const { status, stderr } = spawnSync("/bin/sh", ["-c", text], { env: {}, encoding: "utf8" });
      expect([status, stderr]).toEqual([2, expect.stringContaining("Blocked by Boxmaker")]);
    }
  },
);
