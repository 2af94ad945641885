// Where each client keeps its servers, and how it reads that file.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { usageError } from "../../exit.ts";

const DESKTOP_FILE = "claude_desktop_config.json";

export interface Client {
  readonly name: string;
  /** The keys that lead to the table of servers. */
  readonly at: readonly string[];
  readonly comments: boolean;
  /** `shell` is `${VAR}` and `${VAR:-default}`; `editor` is `${env:VAR}`, `${workspaceFolder}` and their kin. */
  readonly variables: "none" | "shell" | "editor";
  /** Where its servers start, if the file belongs to a project. */
  readonly project: string | undefined;
}

/** `document` is the file as a lenient parser reads it. */
export function clientOf(file: string, document: Record<string, unknown>): Client {
  const folder = dirname(file);
  const hidden = [".cursor", ".vscode"].includes(basename(folder)) && dirname(folder) !== homedir();
  const editor = {
    comments: true,
    variables: "editor",
    project: hidden ? dirname(folder) : undefined,
  } as const;
  const at = ["mcpServers"];
  if (basename(file) === DESKTOP_FILE)
    return { name: "Claude Desktop", at, comments: false, variables: "none", project: undefined };
  if (basename(folder) === ".cursor") return { name: "Cursor", at, ...editor };
  if (!("mcpServers" in document) && ("servers" in document || "mcp" in document))
    return { name: "VS Code", at: "servers" in document ? ["servers"] : ["mcp", "servers"], ...editor };
  const project = basename(file) === ".mcp.json" ? folder : undefined;
  return { name: "Claude Code", at, comments: false, variables: "shell", project };
}

/** The one config in this folder or, failing that, the user's one. */
export function findConfig(): string {
  const settings = process.platform === "darwin" ? "Library/Application Support" : ".config";
  const ofFolder = [".mcp.json", ".cursor/mcp.json", ".vscode/mcp.json"].map((file) => resolve(file));
  const ofUser = [`${settings}/Claude/${DESKTOP_FILE}`, ".cursor/mcp.json", `${settings}/Code/User/mcp.json`];
  for (const places of [ofFolder, ofUser.map((file) => join(homedir(), file))]) {
    const [found, ...others] = places.filter((file) => existsSync(file));
    if (others.length > 0)
      throw usageError(
        `there are several configs (${[found, ...others].join(", ")}); name one: bx mcp import FILE`,
      );
    if (found) return found;
  }
  throw usageError("found no MCP config in this folder or your home; name one: bx mcp import FILE");
}
