// The files that a call of an MCP server may name.
import { existsSync, statSync } from "node:fs";
import { normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { type Json, type JsonObject, MAX_PATH_CHARS, type McpServerSettings } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { realPathOrSame } from "../policy/real-path.ts";

export const PATH_ARGUMENTS = ["path", "paths", "source", "destination"];
const URL_ARGUMENTS = ["url", "uri"];
const MAX_NAME_BYTES = 255;
const FULL_PATH = /^(\/|~(\/|$))/;

export function isFullPath(path: Json | undefined): path is string {
  return typeof path === "string" && FULL_PATH.test(path);
}

/** As they are spelled, but a `file:` URL as its path. */
export function pathsNamed(args: JsonObject): Json[] {
  const urls = URL_ARGUMENTS.map((name) => args[name]).flatMap((url) => {
    const parsed = typeof url === "string" ? URL.parse(url) : null;
    return parsed?.protocol === "file:" ? [pathOfUrl(parsed)] : [];
  });
  return [
    ...PATH_ARGUMENTS.flatMap((name) => (Object.hasOwn(args, name) ? (args[name] as Json) : [])),
    ...urls,
  ];
}

function pathOfUrl(url: URL): Json {
  try {
    return fileURLToPath(url);
  } catch {
    // It names another host, or hides a slash: not a path that can be judged.
    return null;
  }
}

/** A server starts a relative path from a folder of its own choosing: most likely one that its settings name. */
export function likelyFolders({ command, args = [], cwd = "~" }: Partial<McpServerSettings> = {}): string[] {
  if (command === undefined) return [];
  const start = isFullPath(cwd) ? expandPath(cwd, "/") : undefined;
  const named = start
    ? [start, ...args.map((word) => expandPath(word, realPathOrSame(start)))]
    : args.filter(isFullPath).map((word) => expandPath(word, "/"));
  return [...new Set(named)].filter(isFolder);
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

export function couldNameFile(text: string): boolean {
  const path = normalize(unwrapped(text));
  return (
    path.length <= MAX_PATH_CHARS &&
    path.split("/").every((name) => Buffer.byteLength(name) <= MAX_NAME_BYTES)
  );
}

/** The filesystem server drops the spaces and quotes around a path. */
export function unwrapped(path: string): string {
  return path.trim().replace(/^["']|["']$/g, "");
}
