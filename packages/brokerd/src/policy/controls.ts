// Law 9: places that no grant opens.
import type { PathTarget } from "./call.ts";

/** Files and folders, wherever they are, whose content another program runs later without being asked. */
export const RUN_LATER = [
  // Git and the managers of its hooks
  ".git",
  ".gitconfig",
  ".config/git",
  ".githooks",
  ".husky",
  ".pre-commit-config.yaml",
  "lefthook.yml",
  ".lefthook.yml",
  "lefthook-local.yml",
  // Agents' hooks and MCP servers
  ".claude",
  ".claude.json",
  ".codex",
  ".gemini",
  ".cursor",
  ".mcp.json",
  "claude_desktop_config.json",
  // Editors' tasks
  ".vscode",
  ".idea",
  // Shells and logins
  ".envrc",
  ".profile",
  ".bashrc",
  ".bash_profile",
  ".bash_login",
  ".bash_logout",
  ".bash_aliases",
  ".zshrc",
  ".zshenv",
  ".zprofile",
  ".zlogin",
  ".zlogout",
  ".config/fish",
  ".ssh",
  // Services
  ".config/systemd",
  ".local/share/systemd",
  ".config/autostart",
  ".config/environment.d",
  "Library/LaunchAgents",
  "Library/LaunchDaemons",
];

// In any letter case, since many file systems ignore it.
export const RUNS_LATER = new RegExp(`/(?:${RUN_LATER.join("|").replaceAll(".", "\\.")})(?:/|$)`, "i");

export interface Endpoint {
  readonly host: string;
  readonly port: number;
}

/** Real paths and addresses that belong to the broker. */
export interface Controls {
  /** Never read or written: its home, its keys, and the kernel's view of its process. */
  readonly sealed: readonly string[];
  /** Never written: its own code, and what the system runs. */
  readonly readOnly: readonly string[];
  /** Never reached: `bx console` while it runs, and the team's console. */
  readonly consoles?: readonly Endpoint[];
}

export function isProtected(
  controls: Controls,
  { real, alias, runsLater }: PathTarget,
  mayWrite: boolean,
): boolean {
  if (isWithin(controls.sealed, real)) return true;
  if (!mayWrite) return false;
  if (runsLater) return true;
  return isWithin(controls.readOnly, real) || RUNS_LATER.test(real) || RUNS_LATER.test(alias ?? "");
}

export function isWithin(folders: readonly string[], path: string): boolean {
  for (const folder of folders) {
    if ((path.length === folder.length || path[folder.length] === "/") && path.startsWith(folder))
      return true;
  }
  return false;
}
