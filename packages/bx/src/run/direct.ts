import type { Launch } from "@boxmaker/bxcore";
import { Notes } from "./notes.ts";
import { FORWARDED_SIGNALS, type Program, spawnLaunch } from "./program.ts";
import { shellWords } from "./shell-words.ts";

/** For macOS, where Seatbelt leaves a program its terminal and its process group. */
export function startDirect(launch: Launch, argv: readonly string[]): Program {
  const start = `unset BX_START; exec -- ${shellWords(argv)}`;
  const { child, exited } = spawnLaunch(launch, start, { stdio: "inherit", detached: false });
  const onTerminal = process.stdin.isTTY;
  for (const signal of FORWARDED_SIGNALS) {
    const fromKeys = onTerminal && (signal === "SIGINT" || signal === "SIGQUIT");
    process.on(signal, () => fromKeys || child.kill(signal));
  }
  // The output does not pass through here, so any program on a terminal may be drawing on it.
  const notes = new Notes(process.stderr.isTTY ? { owned: onTerminal, midSequence: false } : undefined);
  return {
    ended: exited.finally(() => notes.flush()),
    tell: (note) => notes.add(note),
    kill: () => child.kill("SIGKILL"),
  };
}
