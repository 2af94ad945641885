// The broker's own tools leave out what a call may not see. An agent's cannot be made to, so the broker looks first.

import { existsSync } from "node:fs";
import { open, readdir, readFile, stat } from "node:fs/promises";
import { dirname, join as joinPath } from "node:path";
import { CLEAN, errnoOf, join, type Label, type Sweep } from "@boxmaker/bxcore";
import { braceExpand, Minimatch } from "minimatch";
import type { Permitted } from "../calls/judge.ts";
import { Pace } from "../pace.ts";
import { hasTooManyChoices, MAX_BRACE_CHOICES } from "../policy/glob.ts";
import { labelWithin } from "../policy/reach.ts";
import { realPathOrSame } from "../policy/real-path.ts";
import { holdsPrivateKey, KEY_LABEL } from "../tools/text/private-key.ts";
import { IgnoreRules, MAX_IGNORE_FILE_CHARS } from "../tools/tree/ignore-rules.ts";

const MAX_ENTRIES = 200_000;
const SNIFFED_BYTES = 1 << 20;

/** These outrank `.gitignore`, and can take back what it leaves out. */
const OVERRIDES = [".ignore", ".rgignore"];

/** What every dialect reads alike. To ripgrep `.{env}` and `.en[v/]` are `.env`, and `#x` is no glob at all. */
const PLAIN_GLOB = /^[\p{L}\p{N}_.*?@+=~/-]+$/u;

const NARROW = "search a subfolder, or name the kind of file with a glob such as *.ts";

/** The label of what the call would read, or why it must not. */
export type Sight = { readonly label: Label } | { readonly refusal: string };

export async function sightOf(permitted: Permitted, sweep: Sweep | undefined): Promise<Sight> {
  const { tool, path } = permitted.question.call;
  if (!path || (tool !== "read_file" && !sweep)) return { label: CLEAN };
  const kind = await stat(path.real).catch(() => undefined);
  if (kind?.isFile()) return { label: (await startsWithKey(path.real)) ? KEY_LABEL : CLEAN };
  return sweep && kind?.isDirectory() ? sweepFolder(permitted, path.real, sweep) : { label: CLEAN };
}

async function startsWithKey(path: string): Promise<boolean> {
  // The agent runs as the same user, and cannot open it either.
  await using file = await open(path).catch(() => undefined);
  const read = await file?.read(Buffer.allocUnsafe(SNIFFED_BYTES), 0, SNIFFED_BYTES, 0);
  return read !== undefined && holdsPrivateKey(read.buffer.subarray(0, read.bytesRead));
}

interface Stop {
  readonly folder: string;
  /** Absent where nothing can be counted on to be ignored. */
  readonly rules: IgnoreRules | undefined;
  /** Whether every file under it counts, whatever its name. */
  readonly whole: boolean;
}

async function sweepFolder({ question, decision }: Permitted, top: string, sweep: Sweep): Promise<Sight> {
  const named = nameMatcher(sweep.globs);
  const rules = sweep.gitignore && ignoresHoldIn(top) ? new IgnoreRules(top, "") : undefined;
  const stops: Stop[] = [{ folder: top, rules, whole: sweep.globs.every((glob) => glob.startsWith("!")) }];
  let label = CLEAN;
  let seen = 0;
  const pace = new Pace();
  for (let stop = stops.pop(); stop; stop = stops.pop()) {
    const entries = await readdir(stop.folder, { withFileTypes: true }).catch((error: unknown) => {
      // The agent's own search cannot list these either. Any other failure leaves files unchecked.
      if (["ENOENT", "ENOTDIR", "EACCES"].includes(errnoOf(error) ?? "")) return [];
      throw error;
    });
    seen += entries.length;
    if (seen > MAX_ENTRIES) return { refusal: `this folder has too many files to check; ${NARROW}` };
    const inner = await rulesIn(stop, new Set(entries.map(({ name }) => name)));
    for (const entry of entries) {
      if (pace.due) await pace.rest();
      const path = joinPath(stop.folder, entry.name);
      const isFolder = entry.isDirectory();
      // In ripgrep, a glob that matches outranks every ignore file.
      const wanted = named(entry.name);
      if (!wanted && inner && (entry.name === ".git" || inner.ignores(isFolder ? `${path}/` : path)))
        continue;
      if (isFolder) stops.push({ folder: path, rules: inner, whole: stop.whole || wanted });
      if (isFolder || !(wanted || stop.whole)) continue;
      for (const real of entry.isSymbolicLink() ? [path, realPathOrSame(path)] : [path]) {
        const own = labelWithin(question, decision, real, CLEAN);
        if (!own)
          return { refusal: `it would read a credential file or one that is closed to it; ${NARROW}` };
        label = join(label, own);
      }
    }
  }
  return { label };
}

/** Goes by a glob's last part alone, so that it takes in every file that any agent's dialect would. */
function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const options = { dot: true, nocase: true, nocomment: true, nonegate: true, noext: true };
  const choices = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => (glob.includes("..") || hasTooManyChoices(glob) ? "*" : braceExpand(glob)));
  if (choices.length > MAX_BRACE_CHOICES) return () => true;
  const matchers = choices
    .map((glob) => (PLAIN_GLOB.test(glob) ? glob : "*"))
    .map((glob) => glob.replace(/\/+$/, "").replace(/.*\//s, ""))
    .map((last) => new Minimatch(last || "*", options));
  return (name) => matchers.some((matcher) => matcher.match(name));
}

/** `.gitignore` counts only in a repository. */
function ignoresHoldIn(top: string): boolean {
  const folders = [top];
  for (let folder = top; folder !== "/"; folder = dirname(folder)) folders.push(dirname(folder));
  const holds = (name: string): boolean => folders.some((folder) => existsSync(joinPath(folder, name)));
  return holds(".git") && !OVERRIDES.some(holds);
}

async function rulesIn({ folder, rules }: Stop, names: Set<string>): Promise<IgnoreRules | undefined> {
  if (!rules || OVERRIDES.some((name) => names.has(name))) return undefined;
  // A repository inside another starts afresh.
  const outer = names.has(".git") ? new IgnoreRules(folder, "") : rules;
  const file = joinPath(folder, ".gitignore");
  const stats = names.has(".gitignore") ? await stat(file).catch(() => undefined) : undefined;
  if (!stats?.isFile()) return outer;
  // Unread, it might take back anything that an outer file ignores.
  if (stats.size > MAX_IGNORE_FILE_CHARS) return undefined;
  return outer.withFile(folder, await readFile(file, "utf8"));
}
