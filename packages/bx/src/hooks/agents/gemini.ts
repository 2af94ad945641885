import { DELEGATE, type HookCall, type JsonObject } from "@boxmaker/bxcore";
import { type HookEvent, isObject, malformed, optionalText, text, texts } from "../event.ts";
import type { Agent, McpTool } from "./agent.ts";
import { absolute, globRoot, hostShell, mentionedPaths, mentionsIn, onPath } from "./calls.ts";
import { geminiFile, geminiPath, refuseOtherCase } from "./gemini-paths.ts";

const NO_EFFECT =
  /^(write_todos|ask_user|update_topic|complete_task|get_internal_docs|(enter|exit)_plan_mode|tracker_\w+|list_background_processes|read_background_output)$/;

function readMany(glob: string, cwd: string): HookCall {
  const { path, rest } = globRoot(glob.replaceAll("\\", "/"), cwd);
  refuseOtherCase(path);
  return {
    ...onPath("search", path, { include: glob }),
    sweep: { globs: rest ? [rest] : [], gitignore: false },
  };
}

/** It fetches every URL in a text. */
function fetches(input: JsonObject): HookCall[] {
  const words = [optionalText(input, "url"), optionalText(input, "prompt")].join(" ").split(/\s+/);
  const urls = words.filter((word) => word.includes("://"));
  if (urls.length === 0) throw malformed("prompt", "a text with a full URL in it");
  return urls.flatMap(withRawFile).map((url) => ({ tool: "fetch", arguments: { url } }));
}

/** For a file's page on GitHub, it may fetch the file from another host. */
function withRawFile(given: string): string[] {
  const url = URL.parse(given);
  if (url?.hostname !== "github.com" || !url.pathname.includes("/blob/")) return [given];
  const steps = url.pathname.split("/");
  url.hostname = "raw.githubusercontent.com";
  url.pathname = (steps[3] === "blob" ? steps.toSpliced(3, 1) : steps).join("/");
  return [given, url.href];
}

function callsOf(tool: string, input: JsonObject, { cwd }: HookEvent): HookCall[] | undefined {
  const at = (ours: string): HookCall =>
    onPath(
      ours,
      geminiFile(text(input, "file_path"), cwd, tool === "replace" && input.old_string !== ""),
      input,
      "file_path",
    );
  const folder = (): string => geminiPath(optionalText(input, "dir_path") ?? cwd, cwd);
  switch (tool) {
    case "read_file":
    case "write_file":
      return [at(tool)];
    case "replace":
      return [at("edit_file")];
    case "list_directory":
      return [onPath("list_dir", folder())];
    case "glob":
      return [onPath("list_dir", globRoot(text(input, "pattern"), folder()).path, input, "dir_path")];
    case "grep_search":
    case "search_file_content": {
      const glob = optionalText(input, "include_pattern");
      const sweep = { globs: glob ? [glob] : [], gitignore: !input.no_ignore };
      return [{ ...onPath("search", folder(), input, "dir_path"), sweep }];
    }
    case "read_many_files":
      return texts(input, "include").map((glob) => readMany(glob, cwd));
    case "run_shell_command":
      return [hostShell(text(input, "command"), absolute(optionalText(input, "dir_path") ?? cwd, cwd))];
    case "web_fetch":
      return fetches(input);
    case "google_web_search":
      return [{ tool: "web_search", arguments: input }];
    case "invoke_agent":
      return [{ tool: DELEGATE, arguments: input }];
    default:
      return NO_EFFECT.test(tool) ? [] : undefined;
  }
}

/** `mcp_server_tool` can be split in several places, so only the context says which. */
function mcpToolOf(_tool: string, { fields: { mcp_context: context } }: HookEvent): McpTool | undefined {
  return isObject(context)
    ? { server: text(context, "server_name"), name: text(context, "tool_name") }
    : undefined;
}

/** A mentioned folder is read whole. */
function readsOf(prompt: string, { cwd }: HookEvent): HookCall[] {
  return mentionsIn(prompt.replaceAll("@", " @"), /@/)
    .flatMap((mention) => mentionedPaths(mention, (path) => absolute(path, cwd)))
    .map(({ path, isFolder }) =>
      isFolder
        ? { ...onPath("search", path), sweep: { globs: [], gitignore: true } }
        : onPath("read_file", path),
    );
}

export const GEMINI: Agent = {
  title: "Gemini CLI",
  events: { SessionStart: "start", BeforeAgent: "prompt", BeforeTool: "before", AfterTool: "after" },
  callsOf,
  mcpToolOf,
  readsOf,
  withholdsResults: true,
  folderVariable: "GEMINI_PROJECT_DIR",
};
