import { mkdirSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { SHELL_GRANT } from "../run/place.ts";
import { eventsOf, hookedPlace, stateOf } from "./place.ts";

const PROBE = `
for (const [path, body] of JSON.parse(process.argv[2])) {
  const response = await fetch(process.env.BX_URL + path, { method: "POST", body: JSON.stringify(body) });
  console.log(response.status);
}`;

test("hooks join the sandbox's session, and its door names no other, vouches for nothing and runs no built-in", async () => {
  const place = hookedPlace("codex", { grants: SHELL_GRANT, files: { "probe.mjs": PROBE } });
  const event = (tool_name, tool_input) =>
    place.input({ hook_event_name: "PreToolUse", tool_name, tool_input });
  place.write("shell.json", event("Bash", { command: "make" }));
  place.write("tmp.json", event("apply_patch", { command: "*** Add File: /tmp/own\n+x" }));
  place.write("git.json", event("apply_patch", { command: "*** Add File: .git/hooks/x\n+x" }));
  const hook = { session: "other", moment: "before", cwd: "/", resumed: true, calls: [], bridge: "other" };
  const probes = JSON.stringify([
    ["/v1/hooks", hook],
    ["/v1/calls", { tool: "read_file", arguments: { path: place.write("a.txt", "") } }],
    ...["/v1/words", "/v1/reviews", "/v1/inputs"].map((path) => [path, {}]),
  ]);
  const script =
    'for f in shell tmp git; do bx hook codex <$f.json >/dev/null; echo $?; done; node probe.mjs "$0"';
  const { stdout } = await place.bx("run", "-s", "box", "--", "sh", "-c", script, probes);
  expect(stdout.trim().split(/\s+/)).toEqual(["0", "0", "2", "200", "400", "404", "404", "404"]);
  const decisions = await eventsOf(place, "decision");
  expect(decisions.map(({ session, tool }) => `${session} ${tool}`)).toEqual([
    "box shell",
    "box shell",
    "box write_file",
  ]);
  expect([await stateOf(place, "box"), await stateOf(place, "other")]).toEqual(["private", "public"]);
});

test("a hook from inside cannot tell whether a hidden folder exists, and still follows the workspace's links", async () => {
  const place = hookedPlace("claude", { grants: SHELL_GRANT, files: { a: "", ".env": "K=1" } });
  mkdirSync(join(place.userHome, "there"));
  const ask = (name, tool_name, tool_input) =>
    place.write(`${name}.json`, place.input({ hook_event_name: "PreToolUse", tool_name, tool_input }));
  for (const name of ["there", "gone"]) {
    const hidden = join(place.userHome, name);
    const path = `${hidden}/${relative(hidden, place.workspace)}/a`;
    symlinkSync(path, join(place.workspace, name));
    ask(`${name}-typed`, "Read", { file_path: path });
    ask(`${name}-linked`, "Read", { file_path: name });
    ask(`${name}-other`, "Novel", { path });
  }
  symlinkSync("./.env", join(place.workspace, "notes"));
  ask("masked", "Read", { file_path: "notes" });
  const script = `for f in there-*.json gone-*.json masked.json; do bx hook claude <$f 2>&1 | grep -oE '^[{]}|[(][a-z_]+[)]'; done`;
  const { stdout } = await place.bx("run", "--", "sh", "-c", script);
  const each = ["{}", "(no_grant)", "{}"];
  expect(stdout.trim().split("\n")).toEqual([...each, ...each, "(taint_too_high)"]);
});
