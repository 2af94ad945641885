import { withNotes } from "../tools/text/notes.ts";
import type { ToolResult } from "../tools/tool.ts";
import type { Completion } from "./contract.ts";

/** For a command that could read the secret at `path`. Its exit code could spell some of that too. */
export function withheldResult({ output, ending }: Completion, notes: string[], path: string): ToolResult {
  const labelled =
    "Files that changed after it appeared are secret and masked too, until the person runs bx trust on them.";
  if (ending === 0 && output === "")
    return {
      content: withNotes("", [
        `${path} may hold a credential, so it is masked from now on. ${labelled}`,
        ...notes,
      ]),
    };
  const note = `${path} may hold a credential and appeared during this command, so the command was ended and its output is withheld. Run it again, now that the file is masked. ${labelled}`;
  return { failure: "command_failed", content: withNotes("", [note, ...notes]) };
}

export function resultOf({ output, ending }: Completion, notes: string[], limitMs: number): ToolResult {
  if (ending === 0) return { content: withNotes(output, notes) };
  const killed = "so it was killed, with every other process in the sandbox";
  const { failure, note } =
    typeof ending === "number"
      ? ({ failure: "command_failed", note: `Exit code ${ending}.` } as const)
      : (
          {
            timed_out: { failure: "timed_out", note: `It ran for over ${limitMs / 1000} s, ${killed}.` },
            cancelled: { failure: "cancelled", note: `The call was cancelled, ${killed}.` },
            lost: { failure: "command_failed", note: "The sandbox ended before the command did." },
          } as const
        )[ending];
  return { failure, content: withNotes(output, [note, ...notes]) };
}
