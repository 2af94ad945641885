// Git's own files, read as data. Git is never run on the host, since it would obey what a sandbox wrote.
import { readSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { realPathOrSame } from "../../policy/real-path.ts";
import { openPlain } from "./paths.ts";

const MAX_TEXT_BYTES = 1024 * 1024;
/** Git's own limit. */
const MAX_INCLUDE_DEPTH = 10;

export interface Setting {
  /** `section.key` or `section.*.key`, in lower case. */
  readonly name: string;
  readonly value: string;
  /** Its section's header and its own line, as they were written. */
  readonly text: string;
}

const TOKEN = new RegExp(
  [
    /[ \t\r\n\ufeff]+|[#;][^\n]*/,
    /\[(?<section>[\w.-]+)(?<sub>[ \t]+"(?:[^"\\\n]|\\[^\n])*")?\]/,
    /(?<key>[a-z][a-z0-9-]*)[ \t]*(?:=(?<value>(?:"(?:[^"\\\n]|\\.)*"|[^"\\\n#;]|\\.)*))?/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gisy",
);

export function readText(path: string): string | undefined {
  using file = openPlain(path, MAX_TEXT_BYTES);
  if (!file) return undefined;
  const bytes = Buffer.alloc(file.stats.size);
  return bytes.toString("utf8", 0, readSync(file.fd, bytes));
}

/** `whole` is false if some of the text was not understood. */
export function parseConfig(text: string): { settings: Setting[]; whole: boolean } {
  const settings: Setting[] = [];
  let [header, prefix, length] = ["", "", 0];
  for (const { 0: token, groups: { section, sub, key, value = "" } = {} } of text.matchAll(TOKEN)) {
    length += token.length;
    if (section) [header, prefix] = [token, sub ? `${section}.*` : section];
    if (!key) continue;
    settings.push({
      name: `${prefix}.${key}`.toLowerCase(),
      value: value.trim().replace(/\\\n|\\(.)|"/g, "$1"),
      text: `${header}\n\t${token}\n`,
    });
  }
  return { settings, whole: length === text.length };
}

/** The real folder that a `.git` file points to. */
export function gitlinkTarget(gitlink: string): string | undefined {
  const target = /^gitdir: ([^\0\r\n]+)\r?\n?$/.exec(readText(gitlink) ?? "")?.[1];
  return target && realPathOrSame(isAbsolute(target) ? target : `${dirname(gitlink)}/${target}`);
}

/** The files that a config includes and the folders that it takes hooks from, there or not. */
export function namedBy(
  config: string,
  beforeReading: (path: string) => void = () => {},
  top?: string,
): string[] {
  const named = new Set<string>();
  const hooks: string[] = [];
  const git = dirname(config);
  let worktree = top ?? (basename(git) === ".git" ? dirname(git) : git);
  const read = (file: string, depth: number): void => {
    const real = realPathOrSame(file);
    beforeReading(real);
    for (const { name, value } of parseConfig(readText(real) ?? "").settings) {
      if (value === "") continue;
      const path = value.replace(/^~(?=\/)/, homedir);
      if (name === "core.hookspath") hooks.push(path);
      if (name === "core.worktree") worktree = resolve(git, path);
      if (name !== "include.path" && name !== "includeif.*.path") continue;
      const included = resolve(dirname(file), path);
      if (named.has(included)) continue;
      named.add(included);
      if (depth < MAX_INCLUDE_DEPTH) read(included, depth + 1);
    }
  };
  read(config, 0);
  return [...named, ...hooks.map((path) => resolve(worktree, path))];
}

export function isConfig(control: string): boolean {
  return /\/config(?:\.worktree)?$/i.test(control);
}
