// Our calls, as every agent's tools are put.
import { statSync } from "node:fs";
import { HOST_SHELL, type HookCall, type JsonObject } from "@boxmaker/bxcore";
import { malformed } from "../event.ts";
import type { McpTool } from "./agent.ts";

/** `..` is left in, for the broker to refuse where a link gives it two meanings. */
export function absolute(path: string, cwd: string): string {
  return path.startsWith("/") ? path : `${cwd}/${path}`;
}

/** The agent's other arguments are kept, so that an approval binds them too. */
export function onPath(tool: string, path: string, input: JsonObject = {}, pathKey = "path"): HookCall {
  const { [pathKey]: _given, ...rest } = input;
  return { tool, arguments: { ...rest, path } };
}

/** A description or a time-out is left out: a model rewords those when it tries again. */
export function hostShell(command: string, cwd: string): HookCall {
  return { tool: HOST_SHELL, arguments: { command, cwd } };
}

export function resourceRead(server: string, uri: string): HookCall {
  return { tool: `${server}.resources/read`, arguments: { uri } };
}

export function splitMcpName(tool: string): McpTool | undefined {
  const [, server, name] = /^mcp__(.+?)__(.+)$/s.exec(tool) ?? [];
  return server && name ? { server, name } : undefined;
}

/** The path that a glob starts from, which need not be under the folder that it was given. */
export function globRoot(glob: string, folder: string): { path: string; rest: string } {
  const parts = glob.split("/");
  const wild = parts.findIndex((part) => /[*?[{(!\\]/.test(part));
  if (wild < 0) return { path: absolute(glob, folder), rest: "" };
  const rest = parts.slice(wild).join("/");
  if (/\.\.|[{,]\//.test(rest)) throw malformed("a glob", 'one with no ".." or leading "/" after a wildcard');
  return { path: wild === 0 ? folder : absolute(`${parts.slice(0, wild).join("/")}/`, folder), rest };
}

/** What follows each `@` that counts as a mention: quoted, or up to a space that is not escaped. */
export function mentionsIn(prompt: string, at: RegExp): string[] {
  const found = prompt.matchAll(new RegExp(at.source + /(?:"([^"\n]+)"|((?:\\ |\S)+))/.source, "g"));
  return [...new Set([...found].map(([, quoted, bare = ""]) => quoted ?? bare.replaceAll("\\ ", " ")))];
}

/** The agents differ on where a mention ends, so each reading that names something counts. */
export function mentionedPaths(mention: string, resolve: (path: string) => string): MentionedPath[] {
  const bare = mention.replace(/#.*/s, "");
  const readings = [mention, bare, bare.replace(/\W+$/, ""), bare.replace(/[,;!?()[\]{}].*/s, "")];
  return [...new Set(readings)].filter(Boolean).flatMap((reading) => {
    const path = resolve(reading);
    try {
      return { path, isFolder: statSync(path).isDirectory() };
    } catch {
      // Most words after an @ are no file.
      return [];
    }
  });
}

interface MentionedPath {
  readonly path: string;
  readonly isFolder: boolean;
}
