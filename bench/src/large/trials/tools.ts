// The built-in tools, and the commands by which an agent reaches them.
import { strict as assert } from "node:assert";
import { POINTER } from "../../loop/trail.ts";
import { BX } from "../../rig/shipped.ts";
import { command, printed, type Trial, tool } from "../trial.ts";
import { NEEDLE } from "../workspace.ts";

/** The mock model answers this at once. */
const QUESTION = POINTER.open + POINTER.close;
const WRITTEN_BYTES = 1_000_000;
const SEARCH_MS = 30_000;

function hook(name: string, tool_name: string, tool_input: object): Trial {
  return {
    name,
    prepare: (stage) => async () => {
      const event = { hook_event_name: "PreToolUse", session_id: "hooked", cwd: stage.workspace };
      const ended = await stage.node(
        [BX, "hook", "claude"],
        JSON.stringify({ ...event, tool_name, tool_input }),
      );
      return printed(ended, /^\{\}/, stage);
    },
  };
}

function asking(name: string, args: Record<string, string>): Trial {
  return {
    name: `\`${name}\`, until it waits for a person`,
    prepare:
      ({ agent }) =>
      async () => {
        const { outcome } = await agent.call({ session: "asker", tool: name, arguments: args });
        return () => assert.equal(outcome, "pending");
      },
  };
}

export const TOOLS: readonly Trial[] = [
  command("`bx decide ping {} --session worker`", /allowed/i),
  command("`bx call`", /src/, () => ["call", "list_dir", '{"path": "."}', "--session", "worker"]),
  hook("`bx hook`, a read", "Read", { file_path: "large.txt" }),
  hook("`bx hook`, the agent's own search of the workspace", "Grep", { pattern: NEEDLE }),
  tool("`read_file`, the large file's start", " ", () => ({ path: "large.txt" })),
  tool("`read_file`, its last line", NEEDLE, (stage) => ({
    path: "large.txt",
    offset: stage.largeFileLines,
  })),
  tool("`list_dir`", "part-0", () => ({ path: "src" })),
  tool("`search` of the workspace", NEEDLE, () => ({ path: "src", pattern: NEEDLE, timeout_ms: SEARCH_MS })),
  tool("`search` of the large file", NEEDLE, () => ({ path: "large.txt", pattern: NEEDLE })),
  tool("`write_file`, 1 MB", "", () => ({ path: "written.txt", content: "x".repeat(WRITTEN_BYTES) })),
  tool("`edit_file` of the large file", "", () => ({
    path: "large.txt",
    old: NEEDLE,
    new: `${NEEDLE}!`,
  })),
  tool("`fetch`", NEEDLE, ({ site }) => ({ url: `${site}/page` })),
  tool("`shell`, the first", "large.txt", () => ({ command: "ls" })),
  tool("`shell`, warm", "large.txt", () => ({ command: "ls" })),
  command("`bx run -- ls`", /large\.txt/),
  command("`bx trust .`", /./),
  tool("`consult`", "0 files", () => ({ question: QUESTION })),
  asking("request_access", { host: "example.com", reason: "to read its manual" }),
  command("`bx chat`, one turn", /0 files/, () => ["chat", QUESTION]),
];
