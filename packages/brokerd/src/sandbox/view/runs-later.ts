// Law 9's names, as a sandbox needs them: a `.git` folder stays writable, and only parts of it are locked.
import { RUN_LATER } from "../../policy/controls.ts";

const NAMES = RUN_LATER.filter((name) => name !== ".git").map((name) => `/${name}`);
const ENDS_IN_NAME = new RegExp(`(?:${NAMES.join("|").replaceAll(".", "\\.")})$`, "i");

/** What is at or in a `.git`. */
export const IN_GIT = /\/\.git(?:\/|$)/i;

/** The entries of a git folder that name programs, or say where the entries that do are. */
export const GIT_CONTROLS = ["hooks", "config", "config.worktree", "commondir", "gitdir"];

export function runsLater(path: string): boolean {
  return ENDS_IN_NAME.test(path);
}

export function runsLaterIn(root: string, path: string): boolean {
  return NAMES.some((name) => path.toLowerCase() === `${root}${name}`.toLowerCase());
}

const SPLITS = NAMES.flatMap((name) =>
  [...name.matchAll(/(?!^)\//g)].map(({ index }) => [name.slice(0, index), name.slice(index)] as const),
);

/** The names that pass through a link, as `.config/git` does through `.config`. */
export function runLaterThrough(link: string): string[] {
  const lower = link.toLowerCase();
  return SPLITS.flatMap(([head, tail]) => (lower.endsWith(head.toLowerCase()) ? [link + tail] : []));
}
