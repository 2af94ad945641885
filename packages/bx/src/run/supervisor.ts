// The bash that stands between bx and the program, inside a Linux sandbox. It has no more rights than the program.
import { shellWords } from "./shell-words.ts";

/** The descriptors that it inherits. Each is one end of a socket pair whose other end bx holds. */
export const FD = {
  /** Out: `started PID` and `stopped`. In: a line, to go on after a stop. */
  job: 3,
  /** In: `signal NAME PID` and `size ROWS COLUMNS`. */
  orders: 4,
  input: 5,
  published: 6,
} as const;

export interface Supervision {
  readonly argv: readonly string[];
  /** With this, the program gets a terminal of its own. */
  readonly terminal?: { readonly size: string; readonly takesErrors: boolean } | undefined;
  /** JavaScript that serves `FD.published`. */
  readonly relay?: string | undefined;
}

/**
 * The program is a job of a shell and not the session's leader, since the kernel drops Ctrl-Z for a leader.
 * `follow` calls itself because bash leaves any loop when a job stops. Bash's own talk of jobs goes nowhere,
 * and the program's errors go to descriptor `$errors`: 8 is the shell's as it was, and 7 the one outside `script`.
 */
const RUN_AS_JOB = `
unset BX_START
exec 8>&2 2>/dev/null
(
  trap '' TTOU
  while read -r order first second; do
    case $order in
      signal) kill -s "$first" -- "-$second" ;;
      size) stty rows "$first" cols "$second" </dev/tty ;;
    esac
  done
  kill -KILL $$
) <&${FD.orders} >/dev/null &
disown
set -m
follow() {
  [[ $(jobs -sp) ]] || exit "$1"
  echo stopped >&${FD.job}
  read -r _ <&${FD.job}
  fg >/dev/null
  follow $?
}
(
  echo "started $BASHPID" >&${FD.job}
  exec 2>&"$errors" ${FD.job}>&- ${FD.orders}>&- 7>&- 8>&-
  [[ $1 == */* ]] || type -P -- "$1" >/dev/null || {
    printf 'bx: %q is not on PATH in the sandbox; install it, or add its folder to [sandbox] toolchain\\n' "$1" >&2
    exit 127
  }
  exec -- "$@"
)
follow $?`;

/** By way of a pipe, since /dev/stdin cannot be opened on a socket. */
const ON_PIPES = `
exec < <(exec cat <&${FD.input} 2>/dev/null) ${FD.input}<&-
errors=8`;

/** `script` makes the terminal, and runs this same text again on it, so that nothing is quoted twice. */
function onTerminal({ size, takesErrors }: NonNullable<Supervision["terminal"]>): string {
  const [rows, columns] = size.split(" ");
  return `
if [[ ! -v BX_SHELL ]]; then
  type -P script >/dev/null || { echo 'bx: a terminal needs script, from util-linux; run bx doctor' >&2; exit 1; }
  export BX_START=$BASH_EXECUTION_STRING BX_SHELL=\${SHELL-} SHELL=$BASH
  exec script -qefc 'exec "$BASH" --norc -pmc "$BX_START" bx' /dev/null <&${FD.input} ${FD.input}<&- 7>&2
fi
SHELL=$BX_SHELL
unset BX_SHELL
stty sane iutf8 rows ${rows} cols ${columns}
errors=${takesErrors ? 8 : 7}`;
}

/** The relay is orphaned at once, since `script` never ends while it has a child that it did not start. */
function startRelay(relay: string): string {
  return `
[[ -v BX_SHELL ]] || ("$BX_NODE" -e ${shellWords([relay])} </dev/null >/dev/null 2>&1 &)
exec ${FD.published}<&-`;
}

/** The text of `BX_START`. */
export function supervisorScript({ argv, terminal, relay }: Supervision): string {
  const streams = terminal ? onTerminal(terminal) : ON_PIPES;
  return `${relay ? startRelay(relay) : ""}${streams}\nset -- ${shellWords(argv)}${RUN_AS_JOB}`;
}
