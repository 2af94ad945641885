import { spawn } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Setup } from "../messages.ts";

/**
 * Its input ends when the worker does, however that comes about. The library's socat is in the worker's group.
 * A sandbox's first process ties its life to bubblewrap's only after setting up, so an early kill leaves it an orphan.
 */
const WATCHDOG = `stamp=$(cat); kill -s KILL -- "-$1" 2>/dev/null
for file in $(grep -lsF -- "$2/" /proc/[0-9]*/cmdline); do
  read -r pid name _ parent _ < "\${file%/*}/stat" && [ "$name" = "(bwrap)" ] &&
    grep -qs '^NSpid:.*[[:space:]]1$' "/proc/$pid/status" && ! grep -qsx bwrap "/proc/$parent/comm" &&
    kill -s KILL "$pid"
done 2>/dev/null
rm -rf -- "$2"; [ -z "$stamp" ] || : > "$stamp"`;

/**
 * Creates the worker's temporary folder, under a watchdog, and moves there: the library puts placeholder files in
 * its working folder if a sandbox may write to it. Returns the setup with copies of the library's helpers, since
 * an installation may lose their modes or lie in a sandbox's workspace.
 */
export function claimScratch({ scratch, programs }: Setup): Setup & { stampAtEnd(file: string): void } {
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, "bx-watchdog", String(process.pid), scratch], {
    detached: true,
    stdio: ["pipe", "ignore", "inherit"],
  });
  watchdog.once("exit", () => process.exit(1));
  mkdirSync(scratch, { mode: 0o700 });
  process.chdir(scratch);

  const copy = (file: string): string => {
    const target = join(scratch, basename(file));
    copyFileSync(file, target);
    chmodSync(target, 0o500);
    return target;
  };
  const linux = programs.linux && { ...programs.linux, seccomp: copy(programs.linux.seccomp) };
  let stamp: string | undefined;
  const stampAtEnd = (file: string): void => {
    if (stamp === undefined) watchdog.stdin.write(file);
    stamp = file;
  };
  return { scratch, programs: { ...programs, javaAgent: copy(programs.javaAgent), linux }, stampAtEnd };
}
