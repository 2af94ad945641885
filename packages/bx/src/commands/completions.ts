import { Argument, type Command } from "commander";
import { shellWords } from "../run/shell-words.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { dataCommand } from "./data-command.ts";

/** What may follow a command such as `bx policy`, or one of its options. With no words, a file name does. */
interface Place {
  readonly path: string;
  readonly words: readonly string[];
  readonly flags: readonly string[];
  /** The options that take a value, each with its choices if it has any. */
  readonly valued: readonly (readonly [flag: string, choices: readonly string[]])[];
}

function placesOf(command: Command, path: string): Place[] {
  const help = command.createHelp();
  const options = help.visibleOptions(command);
  const children = help.visibleCommands(command);
  const place = {
    path,
    words: [
      ...children.map((child) => child.name()),
      ...command.registeredArguments.flatMap(({ argChoices }) => argChoices ?? []),
    ],
    flags: options.flatMap(({ long, short }) => long ?? short ?? []),
    valued: options
      .filter(({ required }) => required)
      .flatMap(({ long, short, argChoices = [] }) =>
        [long, short].flatMap((flag) => (flag ? [[flag, argChoices] as const] : [])),
      ),
  };
  return [place, ...children.flatMap((child) => placesOf(child, `${path} ${child.name()}`))];
}

const quoted = (text: string): string => shellWords([text]);

/** For bash and zsh alike: sets `found` from the array `before` and the word `current`. */
function lookUp(places: readonly Place[]): string {
  const arm = (key: string, words: readonly string[]): string =>
    `    ${quoted(key)}) found=${quoted(words.join(" "))} ;;`;
  return `  local at=bx word last= found=
  for word in "\${before[@]}"; do
    [[ $word == -- ]] && at=
    case "$at $word" in ${places.map(({ path }) => quoted(path)).join("|")}) at="$at $word" ;; esac
    last=$word
  done
  case "$at" in
${places.map(({ path, words }) => arm(path, words)).join("\n")}
  esac
  [[ $current == -* ]] && case "$at" in
${places.map(({ path, flags }) => arm(path, flags)).join("\n")}
  esac
  case "$at $last" in
${places.flatMap(({ path, valued }) => valued.map(([flag, choices]) => arm(`${path} ${flag}`, choices))).join("\n")}
  esac`;
}

const SCRIPTS: Record<string, (places: readonly Place[]) => string> = {
  bash: (places) => `_bx() {
  local current=\${COMP_WORDS[COMP_CWORD]} before=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
${lookUp(places)}
  COMPREPLY=($(compgen -W "$found" -- "$current"))
}
complete -o default -F _bx bx`,
  zsh: (places) => `#compdef bx
_bx() {
  local current=\${words[CURRENT]}
  local -a before=("\${(@)words[2,CURRENT-1]}")
${lookUp(places)}
  if [[ -n $found ]]; then compadd -- \${=found}; else _files; fi
}
if [[ $funcstack[1] == _bx ]]; then _bx "$@"; else compdef _bx bx; fi`,
  fish: (places) => `function __bx_at
  set -l at bx
  for word in (commandline -opc)[2..]
    test "$word" = --; and return 1
    contains -- "$at $word" ${places.map(({ path }) => quoted(path)).join(" ")}; and set at "$at $word"
  end
  test "$at" = "$argv"
end
${places.flatMap(fishLines).join("\n")}`,
};

function fishLines({ path, words, flags, valued }: Place): string[] {
  const start = `complete -c bx -n ${quoted(`__bx_at ${path}`)}`;
  const values = new Map(valued);
  const offering = (some: readonly string[]): string =>
    some.length > 0 ? ` -f -a ${quoted(some.join(" "))}` : "";
  return [
    ...(words.length > 0 ? [start + offering(words)] : []),
    ...flags.map(
      (flag) =>
        `${start} ${flag.replace(/^--?/, (dashes) => (dashes === "-" ? "-s " : "-l "))}${values.has(flag) ? ` -r${offering(values.get(flag) ?? [])}` : ""}`,
    ),
  ];
}

/** `program` must hold every command by the time that this one runs. */
export function addCompletions(program: Command): void {
  dataCommand(program, "completions", "print a script that completes bx's commands in a shell")
    .addArgument(new Argument("<shell>").choices(Object.keys(SCRIPTS)))
    .action((shell: string, options: OutputOptions) =>
      report(
        options,
        { shell, script: SCRIPTS[shell]?.(placesOf(program, "bx")) ?? "" },
        ({ script }) => script,
      ),
    );
}
