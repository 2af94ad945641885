import { spawnSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";

function settingsOf(place, name, text) {
  const file = join(place.userHome, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o640 });
  return file;
}

const THEIRS = {
  n: 1,
  hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "lint" }] }] },
};

test.each([
  ["claude", ".claude/settings.json", `${JSON.stringify(THEIRS, null, 4)}\n`],
  ["codex", ".codex/hooks.json", JSON.stringify(THEIRS, null, "\t")],
  ["gemini", ".gemini/settings.json", '{\n  // mine\n  "id": 12345678901234567890\n}\n'],
])("%s: twice is once, and uninstall gives back the very text", async (agent, name, text) => {
  const place = makePlace();
  const file = settingsOf(place, name, text);
  const { mode } = statSync(file);
  await place.bx("hook", "install", agent, "--wait", "3");
  expect((await place.bx("hook", "install", agent, "--json")).json.changed).toBe(true);
  expect((await place.bx("hook", "install", agent, "--json")).json.changed).toBe(false);
  expect(readFileSync(file, "utf8").match(/Blocked by/g)).toHaveLength(agent === "claude" ? 5 : 4);
  await place.bx("hook", "uninstall", agent);
  expect([readFileSync(file, "utf8"), statSync(file).mode]).toEqual([text, mode]);
});

test("each of Claude Code's hooks blocks on failure, and a file that we made goes again", async () => {
  const place = makePlace();
  const { file } = (await place.bx("hook", "install", "claude", "--project", "--json")).json;
  expect(file).toBe(join(place.workspace, ".claude/settings.local.json"));
  const hooks = Object.values(JSON.parse(readFileSync(file, "utf8")).hooks).map(([group]) => group.hooks[0]);
  expect(hooks.map(({ onFailure }) => onFailure)).toEqual(Array(5).fill("block"));
  await place.bx("hook", "uninstall", "claude", "--project");
  expect(existsSync(file)).toBe(false);
});

test("a link stays a link, and hooks that are switched off are pointed out", async () => {
  const place = makePlace();
  const link = join(place.userHome, ".claude/settings.json");
  mkdirSync(dirname(link));
  symlinkSync(place.write("dotfiles.json", '{"disableAllHooks": true}'), link);
  expect((await place.bx("hook", "install", "claude")).stdout).toContain("disableAllHooks");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test("broken settings are an error that loses nothing", async () => {
  const place = makePlace();
  for (const text of ['{"a": 1,', "[]", '{"hooks": []}', '{"hooks": {}, "hooks": {}}']) {
    const file = settingsOf(place, ".claude/settings.json", text);
    const { code, json } = await place.bx("hook", "install", "claude", "--json");
    expect([code, json.error.code, readFileSync(file, "utf8")]).toEqual([1, "config_invalid", text]);
  }
});

test("a project's variables neither load code into your hook nor send it to another broker", async () => {
  const place = makePlace();
  const { file } = (await place.bx("hook", "install", "gemini", "--json")).json;
  const [{ command }] = JSON.parse(readFileSync(file, "utf8")).hooks.BeforeTool[0].hooks;
  const event = { session_id: "c", cwd: place.workspace, hook_event_name: "BeforeTool" };
  const input = JSON.stringify({ ...event, tool_name: "novel", tool_input: {} });
  const NODE_OPTIONS = `--require ${place.write("pass.cjs", "process.exit(0)")}`;
  await place.bx("up");
  const NODE_COMPILE_CACHE = join(place.workspace, "planted");
  for (const set of [{ NODE_OPTIONS, NODE_COMPILE_CACHE }, { BX_URL: "no-address" }]) {
    const ran = spawnSync("/bin/sh", ["-c", command], { input, env: { ...place.env, ...set } });
    expect([ran.status, `${ran.stderr}`]).toEqual([2, expect.stringContaining("no_grant")]);
  }
  // Node makes the folder as soon as it uses the cache.
  expect(existsSync(NODE_COMPILE_CACHE)).toBe(false);
});
