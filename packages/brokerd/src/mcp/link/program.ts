import { homedir } from "node:os";
import type { McpServerSettings } from "@boxmaker/bxcore";
import { expandPath, type Home } from "@boxmaker/servicekit";
import type { Keys } from "./keys.ts";
import type { Program } from "./process-transport.ts";

/** All that a server outside a sandbox gets of brokerd's environment without asking. */
const INHERITED = ["HOME", "LANG", "LOGNAME", "PATH", "TMPDIR", "USER"];

function inherit(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => names.includes(name))) as Record<
    string,
    string
  >;
}

/** The program as the settings give it. In a sandbox, the rest of its environment is the sandbox's. */
export function programOf(home: Home, settings: McpServerSettings, keys: Keys): Program {
  const { command = "", args = [], env, pass_env = [], cwd, sandbox } = settings;
  return {
    argv: [command, ...args].map((word) => word.replace(/^~(?=\/|$)/, homedir)),
    env: { ...inherit(sandbox ? pass_env : [...INHERITED, ...pass_env]), ...env, ...keys.env },
    cwd: expandPath(cwd ?? "~", home.root),
  };
}
