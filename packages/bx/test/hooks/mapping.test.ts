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
  ["gemini", "replace", { file_path: "/w/a" }, ["edit_file /w/a"]],
  ["gemini", "replace", { file_path: "new", old_string: "" }, ["edit_file /w/new"]],
  [
    "gemini",
    "web_fetch",
    { url: "https://github.com/o/r/blob/main/a" },
    ["fetch https://github.com/o/r/blob/main/a", "fetch https://raw.githubusercontent.com/o/r/main/a"],
  ],
  ["gemini", "read_many_files", { include: ["src\\*.ts"] }, ["search /w/src/"]],
  ["claude", "Read", { file_path: "/e\u0301" }, ["read_file /e\u0301", "read_file /\u00e9"]],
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
  ["gemini", "read_file", { file_path: "%2eenv" }],
  ["gemini", "read_file", { file_path: "@.env" }],
  ["gemini", "write_file", { file_path: "@/.git/hooks/pre-commit" }],
  ["gemini", "grep_search", { dir_path: "%2Eaws" }],
  ["gemini", "replace", { file_path: "settings.json", old_string: "a" }],
  ["gemini", "read_many_files", { include: ["/USR/*"] }],
])("%s's %s with %j cannot be read", async (agent, tool, input) => {
  await expect(mapped(agent, tool, input)).rejects.toMatchObject({ code: "invalid_request" });
});

test("a result too long for one message is cut, but for a key that it holds", async () => {
  const key = `-----BEGIN ${"PRIVATE"} KEY-----\n${"A".repeat(64)}`;
  const tool_response = `${" ".repeat(40e6)}${key}`;
  const fields = {
    hook_event_name: "PostToolUse",
    tool_name: "Bash",
    tool_input: { command: "ls" },
    tool_response,
  };
  const { content } = await messageFor(
    "claude",
    AGENTS.claude,
    readEvent({ session_id: "c", cwd: "/w", ...fields }),
  );
  expect([content.length < 5e6, content.endsWith(key)]).toEqual([true, true]);
});
