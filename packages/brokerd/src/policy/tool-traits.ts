import {
  type BuiltinTool,
  CLEAN,
  type Class,
  CONNECT,
  DELEGATE,
  HOST_SHELL,
  isBuiltin,
  type Label,
  type Mode,
} from "@boxmaker/bxcore";

/** What the policy knows of a tool, with the defaults for a grant that does not say. */
export interface Traits {
  /** The key that scopes a grant for it. A tool that we do not know may have either. */
  readonly scope: "paths" | "hosts" | "neither" | "either";
  /** What it gives away of a file. An edit tells whether some text is there, which is enough to spell a secret. */
  readonly reveals: "content" | "names" | "presence" | "nothing";
  readonly mayWrite: boolean;
  readonly maxTaint: Class;
  /** No grant can loosen a `deny` here. */
  readonly whenUntrusted: Mode;
  readonly result: Label;
}

const UNKNOWN: Traits = {
  scope: "either",
  reveals: "content",
  mayWrite: true,
  maxTaint: "private",
  whenUntrusted: "ask",
  result: { class: "private", untrusted: true },
};

const LOCAL_READ: Traits = {
  ...UNKNOWN,
  scope: "paths",
  mayWrite: false,
  maxTaint: "secret",
  whenUntrusted: "allow",
};

/** It brings in nothing of its own and sends nothing out, and whatever it passes on keeps its label. */
const CARRIER: Traits = { ...LOCAL_READ, scope: "neither", result: CLEAN };

const TRAITS: Record<BuiltinTool, Traits> = {
  read_file: LOCAL_READ,
  search: LOCAL_READ,
  list_dir: { ...LOCAL_READ, reveals: "names" },
  write_file: { ...UNKNOWN, scope: "paths", reveals: "nothing", result: CLEAN },
  edit_file: { ...UNKNOWN, scope: "paths", reveals: "presence", result: CLEAN },
  fetch: { ...UNKNOWN, scope: "hosts" },
  consult: { ...UNKNOWN, scope: "neither" },
  // Its path is the folder that it starts in. What it may write is settled by its mounts.
  shell: { ...UNKNOWN, scope: "paths", mayWrite: false },
  request_access: { ...CARRIER, maxTaint: "private" },
  remember: CARRIER,
  recall: CARRIER,
  identity_add: { ...CARRIER, maxTaint: "private", whenUntrusted: "deny" },
};

export function traitsOf(tool: string): Traits {
  if (isBuiltin(tool)) return TRAITS[tool];
  if (tool === CONNECT) return TRAITS.fetch;
  // Nothing holds it to a folder or a host, so no grant may seem to.
  if (tool === HOST_SHELL) return TRAITS.consult;
  return tool === DELEGATE ? CARRIER : UNKNOWN;
}
