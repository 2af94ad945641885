import { DELEGATE, type HookCall, type JsonObject } from "@boxmaker/bxcore";
import { type HookEvent, malformed, optionalText, text } from "../event.ts";
import type { Agent } from "./agent.ts";
import { absolute, hostShell, onPath, resourceRead, splitMcpName } from "./calls.ts";

const NO_EFFECT = new Set([
  "update_plan",
  "request_user_input",
  "tool_search",
  "wait_agent",
  "list_agents",
  "close_agent",
]);

/** Codex trims a line before it looks for a header, so an indented one counts. */
const PATCH_HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/s;

/** One call for each file, with that file's part of the patch. */
function patchCalls(patch: string, cwd: string): HookCall[] {
  const parts: { tool: string; path: string; lines: string[]; moved?: true }[] = [];
  const sources: HookCall[] = [];
  for (const line of patch.split("\n")) {
    const [, verb, name] = PATCH_HEADER.exec(line.replace(/^[\s\x85]+|(?<![\s\x85])[\s\x85]+$/g, "")) ?? [];
    const last = parts.at(-1);
    if (!verb || !name) {
      last?.lines.push(line);
      continue;
    }
    const path = absolute(name, cwd);
    if (verb === "Move to" && last) {
      // Codex takes one move for each update. More would each carry a copy of all the lines.
      if (last.moved) throw malformed("command", "a patch that moves each file once");
      // The content goes with it, so its label must: a moved .env would otherwise be readable.
      last.lines.push(line);
      sources.push(onPath("read_file", last.path, {}));
      parts.push({ tool: "write_file", path, lines: last.lines, moved: true });
    } else parts.push({ tool: verb === "Update File" ? "edit_file" : "write_file", path, lines: [line] });
  }
  if (parts.length === 0) throw malformed("command", "a patch that names a file");
  return sources.concat(
    parts.map(({ tool, path, lines }) => onPath(tool, path, { patch: lines.join("\n") })),
  );
}

function callsOf(tool: string, input: JsonObject, { cwd }: HookEvent): HookCall[] | undefined {
  switch (tool) {
    case "Bash":
      return [hostShell(text(input, "command"), absolute(optionalText(input, "workdir") ?? cwd, cwd))];
    case "apply_patch":
      return patchCalls(text(input, "command"), cwd);
    case "view_image":
      return [onPath("read_file", absolute(text(input, "path"), cwd))];
    case "spawn_agent":
      return [{ tool: DELEGATE, arguments: input }];
    case "read_mcp_resource":
      return [resourceRead(text(input, "server"), text(input, "uri"))];
    default:
      return NO_EFFECT.has(tool) ? [] : undefined;
  }
}

export const CODEX: Agent = {
  title: "Codex",
  events: { SessionStart: "start", UserPromptSubmit: "prompt", PreToolUse: "before", PostToolUse: "after" },
  callsOf,
  mcpToolOf: splitMcpName,
  // Its @ only completes a file's name.
  readsOf: () => [],
  withholdsResults: true,
};
