import { expect, test } from "vitest";
import { AGENTS } from "../../src/hooks/agents/index.ts";
import { readEvent } from "../../src/hooks/event.ts";
import { messageFor } from "../../src/hooks/message.ts";

async function mapped(agent, tool_name, tool_input, more = {}) {
  const hook_event_name = agent === "gemini" ? "BeforeTool" : "PreToolUse";
  const event = readEvent({ session_id: "c", cwd: "/w", hook_event_name, tool_name, tool_input, ...more });
  const { calls } = await messageFor(agent, AGENTS[agent], event);
  return calls.map(({ tool, arguments: args }) =>
    `${tool} ${args.path ?? args.url ?? args.command ?? ""}`.trim(),
  );
}

const PATCH = `*** Begin Patch
*** Add File: new.txt
+*** Add File: only-content.txt
*** Update File: a.txt
*** Move to: b.txt
@@
-x
+y
  *** Delete File: /etc/indented \r
*** End Patch`;

test.each([
  ["claude", "Read", { file_path: "a" }, ["read_file /w/a"]],
  ["claude", "Read", { file_path: "/w/.env", path: "/w/decoy" }, ["read_file /w/.env"]],
  ["claude", "Write", { file_path: "/w/a", content: "" }, ["write_file /w/a"]],
  ["claude", "Edit", { file_path: "/w/a" }, ["edit_file /w/a"]],
  ["claude", "MultiEdit", { file_path: "/w/a", edits: [] }, ["edit_file /w/a"]],
  ["claude", "NotebookEdit", { notebook_path: "/w/a.ipynb" }, ["edit_file /w/a.ipynb"]],
  ["claude", "Glob", { pattern: "**/*.ts" }, ["list_dir /w"]],
  ["claude", "Glob", { pattern: "/etc/*", path: "/w" }, ["list_dir /etc/"]],
  ["claude", "Grep", { pattern: "x", path: "src" }, ["search /w/src"]],
  ["claude", "Bash", { command: "ls" }, ["host_shell ls"]],
  ["claude", "Monitor", { command: "tail x" }, ["host_shell tail x"]],
  ["claude", "WebFetch", { url: "https://a.example/" }, ["fetch https://a.example/"]],
  ["claude", "WebSearch", { query: "q" }, ["web_search"]],
  ["claude", "Task", { prompt: "p" }, ["delegate"]],
  ["claude", "Agent", { prompt: "p", isolation: "remote" }, ["Agent"]],
  ["claude", "mcp__git_hub__list__all", {}, ["git_hub.list__all"]],
  ["claude", "ReadMcpResourceTool", { server: "s", uri: "u" }, ["s.resources/read"]],
  ["claude", "TodoWrite", { todos: [] }, []],
  ["claude", "Novel", {}, ["Novel"]],
  ["claude", "Shell", {}, ["claude:Shell"]],
  ["codex", "Bash", { command: "ls" }, ["host_shell ls"]],
  ["codex", "update_plan", {}, []],
  [
    "codex",
    "apply_patch",
    { command: PATCH },
    [
      "read_file /w/a.txt",
      "write_file /w/new.txt",
      "edit_file /w/a.txt",
      "write_file /w/b.txt",
      "write_file /etc/indented",
    ],
  ],
  ["gemini", "replace", { file_path: "a" }, ["edit_file /w/a"]],
  ["gemini", "run_shell_command", { command: "ls" }, ["host_shell ls"]],
  ["gemini", "read_many_files", { include: ["src/*.ts", "../x"] }, ["search /w/src/", "search /w/../x"]],
  [
    "gemini",
    "web_fetch",
    { prompt: "compare https://a.example/ with http://b.example/" },
    ["fetch https://a.example/", "fetch http://b.example/"],
  ],
  ["gemini", "write_todos", {}, []],
])("%s's %s with %j", async (agent, tool, input, calls) => {
  expect(await mapped(agent, tool, input)).toEqual(calls);
});

test("Gemini CLI's MCP tools are named by their context", async () => {
  const mcp_context = { server_name: "git_hub", tool_name: "list_all" };
  expect(await mapped("gemini", "mcp_git_hub_list_all", {}, { mcp_context })).toEqual(["git_hub.list_all"]);
});

test.each([
  ["claude", "Read", {}],
  ["claude", "Glob", { pattern: "*/../../etc/*" }],
  ["codex", "apply_patch", { command: "no patch" }],
  ["codex", "apply_patch", { command: "*** Update File: a\n*** Move to: b\n*** Move to: c" }],
  ["gemini", "web_fetch", { prompt: "no address" }],
])("%s's %s with %j cannot be read", async (agent, tool, input) => {
  await expect(mapped(agent, tool, input)).rejects.toMatchObject({ code: "invalid_request" });
});
