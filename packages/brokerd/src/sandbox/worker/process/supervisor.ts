import { quote } from "../quote.ts";

/** After its marker, a report has three digits of exit code and one for whether jobs are left. */
export const REPORT_DIGITS = 4;

/**
 * The warm shell's loop. It reads a marker, a folder and a command, each ended by NUL, and reports after the
 * command's output. The marker is new each time and is in no command's arguments or environment.
 *
 * - `cat` makes the output a pipe: Node gives a socket, which `> /dev/stderr` cannot open.
 * - `set -m` gives each command a process group, so that `kill 0` stops there. In the foreground, a command that
 *   died of SIGINT would end the loop.
 * - A job is any process that was not there at the start, other than the forks of the library's relays. Without
 *   /proc there is no telling, and jobs are assumed. One that keeps forking to slip past the count moves the
 *   newest pid, which ends /proc/loadavg.
 */
export function supervisorScript(bash: string): string {
  return `
exec > >(exec /usr/bin/env PATH=/usr/bin:/bin:"$PATH" cat) 2>/dev/null
set -m
bx_first=" " bx_relays=" "
for bx_each in /proc/[0-9]*; do
  bx_first+="$bx_each "
  read -r bx_name < "$bx_each/comm" && [[ $bx_name == socat* ]] && bx_relays+="\${bx_each#/proc/} "
done
while IFS= read -rd '' bx_marker && IFS= read -rd '' bx_folder && IFS= read -rd '' bx_text; do
  (cd -- "$bx_folder" && exec -a bash ${quote(bash)} --norc -c "$bx_text") </dev/null 2>&1 &
  wait $!
  bx_code=$? bx_jobs=0
  read -r bx_before < /proc/loadavg || bx_jobs=1
  for bx_each in /proc/[0-9]*; do
    [[ $bx_first == *" $bx_each "* ]] && continue
    bx_stat=
    read -rd '' bx_stat < "$bx_each/stat"
    bx_stat=\${bx_stat##*) ? }
    [[ $bx_stat && $bx_relays == *" \${bx_stat%% *} "* ]] || { bx_jobs=1; break; }
  done
  read -r bx_after < /proc/loadavg
  [[ \${bx_before##* } == "\${bx_after##* }" ]] || bx_jobs=1
  printf '%s%03d%d' "$bx_marker" "$bx_code" "$bx_jobs"
done`;
}
