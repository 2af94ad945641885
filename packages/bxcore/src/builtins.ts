/** The tools that need memoryd. */
export const MEMORY_TOOLS = ["remember", "recall", "identity_add"] as const;

/** Tool names that mean the same to every grant, whoever runs them. */
export const BUILTIN_TOOLS = [
  "read_file",
  "list_dir",
  "search",
  "write_file",
  "edit_file",
  "fetch",
  "consult",
  "shell",
  "request_access",
  ...MEMORY_TOOLS,
] as const;
export type BuiltinTool = (typeof BUILTIN_TOOLS)[number];

/** The tool by which an agent's host starts a child session. The host runs it. */
export const DELEGATE = "delegate";

/** The tool as which a sandbox's connections are decided. Its proxy makes them. */
export const CONNECT = "connect";

/** The tool as which an agent's own shell is decided, outside a sandbox. */
export const HOST_SHELL = "host_shell";

const NAMES: ReadonlySet<string> = new Set(BUILTIN_TOOLS);

export function isBuiltin(tool: string): tool is BuiltinTool {
  return NAMES.has(tool);
}

/** A built-in's name holds in any letter case, so that a grant that denies `Fetch` does deny. */
export function canonicalTool(tool: string): string {
  const lower = tool.toLowerCase();
  return isBuiltin(lower) || lower === DELEGATE || lower === CONNECT || lower === HOST_SHELL ? lower : tool;
}
