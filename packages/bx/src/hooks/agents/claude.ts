import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname } from "node:path";
import { DELEGATE, type HookCall, type JsonObject } from "@boxmaker/bxcore";
import { type HookEvent, optionalText, text } from "../event.ts";
import type { Agent } from "./agent.ts";
import {
  absolute,
  globRoot,
  hostShell,
  mentionedPaths,
  mentionsIn,
  onPath,
  resourceRead,
  splitMcpName,
} from "./calls.ts";

/** These touch only the conversation, or give the output of a call that has raised the session already. */
const NO_EFFECT = new Set(
  `TodoWrite TodoRead TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop BashOutput KillShell KillBash
  AskUserQuestion EnterPlanMode ExitPlanMode ToolSearch CronList StructuredOutput ReportFindings`.split(
    /\s+/,
  ),
);

function pathOf(given: string, cwd: string): string {
  return absolute(given.trim().replace(/^~(?=\/|$)/, homedir), cwd);
}

/** Long results and background output are kept in files, and read back with Read. */
function isOwnOutput(path: string, { conversation, transcript }: HookEvent): boolean {
  try {
    const [kept = "", rest = ""] = realpathSync.native(path).split(`/${conversation}/`);
    const [kind] = rest.split("/");
    if (kind === "tasks") return /\/claude-\d+\/[^/]+$/.test(kept);
    const isKept = kind === "tool-results" || kind === "subagents";
    return isKept && transcript !== undefined && kept === realpathSync.native(dirname(transcript));
  } catch {
    // Then it is decided like any other file.
    return false;
  }
}

/** It splits the text at spaces and, outside braces, at commas. */
function globsOf(given = ""): string[] {
  return given
    .split(/\s+/)
    .flatMap((glob) => (glob.includes("{") && glob.includes("}") ? glob : glob.split(",")))
    .filter(Boolean);
}

function callsOf(tool: string, input: JsonObject, event: HookEvent): HookCall[] | undefined {
  const { cwd } = event;
  const at = (ours: string, key: string): HookCall => onPath(ours, pathOf(text(input, key), cwd), input, key);
  const folder = (): string => pathOf(optionalText(input, "path") ?? cwd, cwd);
  switch (tool) {
    case "Read":
      return isOwnOutput(pathOf(text(input, "file_path"), cwd), event) ? [] : [at("read_file", "file_path")];
    case "Write":
      return [at("write_file", "file_path")];
    case "Edit":
    case "MultiEdit":
      return [at("edit_file", "file_path")];
    case "NotebookEdit":
      return [at("edit_file", "notebook_path")];
    case "LS":
      return [at("list_dir", "path")];
    case "Glob":
      return [onPath("list_dir", globRoot(text(input, "pattern"), folder()).path, input)];
    case "Grep": {
      const sweep = { globs: globsOf(optionalText(input, "glob")), gitignore: true };
      return [{ ...onPath("search", folder(), input), sweep }];
    }
    case "Bash":
    case "PowerShell":
      return [hostShell(text(input, "command"), cwd)];
    case "Monitor":
      return "ws" in input ? undefined : [hostShell(text(input, "command"), cwd)];
    case "WebFetch":
      return [{ tool: "fetch", arguments: { url: text(input, "url") } }];
    case "WebSearch":
      return [{ tool: "web_search", arguments: input }];
    case "Task":
    case "Agent":
      // A sub-agent's hooks carry its parent's id, so the two share a session. A remote one fires none.
      return input.isolation === "remote"
        ? undefined
        : [{ tool: DELEGATE, arguments: { task: text(input, "prompt") } }];
    case "ReadMcpResourceTool":
      return [resourceRead(text(input, "server"), text(input, "uri"))];
    default:
      return NO_EFFECT.has(tool) ? [] : undefined;
  }
}

/** A path is also decided in Unicode's composed form, where that is another place that Claude Code could open. */
function withComposed(call: HookCall): HookCall[] {
  const { path } = call.arguments;
  const composed = typeof path === "string" ? path.normalize("NFC") : undefined;
  if (composed === undefined || composed === path || !existsSync(dirname(composed))) return [call];
  return [call, { ...call, arguments: { ...call.arguments, path: composed } }];
}

function readsOf(prompt: string, { cwd }: HookEvent): HookCall[] {
  return mentionsIn(prompt, /(?<![!-~])@/).flatMap((mention) => {
    const [, server, uri] = /^([\w-]+):(\w[\w+.-]*:\/\/.+)$/.exec(mention) ?? [];
    if (server && uri) return resourceRead(server, uri);
    return mentionedPaths(mention, (path) => pathOf(path, cwd)).map(({ path, isFolder }) =>
      onPath(isFolder ? "list_dir" : "read_file", path),
    );
  });
}

export const CLAUDE: Agent = {
  title: "Claude Code",
  events: {
    SessionStart: "start",
    UserPromptSubmit: "prompt",
    PreToolUse: "before",
    PostToolUse: "after",
    PostToolUseFailure: "after",
  },
  callsOf: (tool, input, event) => callsOf(tool, input, event)?.flatMap(withComposed),
  mcpToolOf: splitMcpName,
  readsOf,
  withholdsResults: false,
  folderVariable: "CLAUDE_PROJECT_DIR",
};
