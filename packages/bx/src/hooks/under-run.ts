import type { Home } from "@boxmaker/servicekit";
import { formatNote } from "../run/notes.ts";
import { note } from "../terminal/output.ts";
import { entriesFor } from "./install/entries.ts";
import { DEFAULT_WAIT_S } from "./options.ts";

/** Claude Code's command line, with our hooks on it, where no file in the workspace can switch them off. */
export function claudeWithHooks([program = "", ...args]: readonly string[], home: Home): string[] {
  if (args.some((arg) => /^--(settings(=|$)|bare$)/.test(arg))) {
    note(
      formatNote({ text: "with --settings or --bare, Claude Code gets no hooks; the sandbox still holds" }),
    );
    return [program, ...args];
  }
  const entries = Object.entries(entriesFor({ agent: "claude", waitS: DEFAULT_WAIT_S }, home, true));
  const hooks = Object.fromEntries(entries.map(([event, group]) => [event, [group]]));
  return [program, "--settings", JSON.stringify({ disableAllHooks: false, hooks }), ...args];
}
