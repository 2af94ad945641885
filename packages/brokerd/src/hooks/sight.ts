// The broker's own tools leave out what a call may not see. An agent's cannot be made to, so the broker looks first.

import { existsSync } from "node:fs";
import { open, readdir, readFile, stat } from "node:fs/promises";
import { dirname, join as joinPath, relative } from "node:path";
import { CLEAN, type ErrorCode, errnoOf, isAbove, join, type Label, type Sweep } from "@boxmaker/bxcore";
import type { Permitted } from "../calls/judge.ts";
import { Pace } from "../pace.ts";
import { labelWithin } from "../policy/reach.ts";
import { realPathOrSame } from "../policy/real-path.ts";
import { holdsGitToken } from "../tools/text/git-token.ts";
import { holdsPrivateKey, KEY_LABEL } from "../tools/text/private-key.ts";
import { IgnoreRules, MAX_IGNORE_FILE_CHARS } from "../tools/tree/ignore-rules.ts";
import { inWorker } from "../workers/in-worker.ts";
import { nameMatcher } from "./name-matcher.ts";
import { isShut } from "./shut.ts";

const MAX_ENTRIES = 200_000;
const SNIFFED_BYTES = 1 << 20;

/** These outrank `.gitignore`, and can take back what it leaves out. */
const OVERRIDES = [".ignore", ".rgignore"];

const NARROW = "search a subfolder, or name the kind of file with a glob such as *.ts";

/** The label of what the call would read, or why it must not. */
export type Sight = { readonly label: Label } | { readonly refusal: string; readonly reason?: ErrorCode };

export async function sightOf(
  permitted: Permitted,
  sweep: Sweep | undefined,
  signal: AbortSignal,
): Promise<Sight> {
  const { tool, path } = permitted.question.call;
  if (!path || (tool !== "read_file" && !sweep)) return { label: CLEAN };
  try {
    const kind = await unlessShut(path.real, stat);
    if (kind?.isFile()) return { label: (await startsWithKey(path.real)) ? KEY_LABEL : CLEAN };
    return sweep && kind?.isDirectory()
      ? await sweepFolder(permitted, path.real, sweep, signal)
      : { label: CLEAN };
  } catch (error) {
    const why = errnoOf(error) ?? "an error";
    return {
      reason: "io_error",
      refusal: `what it would read could not be checked (${why})${sweep ? `; ${NARROW}` : ""}`,
    };
  }
}

function unlessShut<Value>(path: string, look: (path: string) => Promise<Value>): Promise<Value | undefined> {
  return look(path).catch((error: unknown) => (isShut(path, error) ? undefined : Promise.reject(error)));
}

async function startsWithKey(path: string): Promise<boolean> {
  await using file = await unlessShut(path, open);
  const read = await file?.read(Buffer.allocUnsafe(SNIFFED_BYTES), 0, SNIFFED_BYTES, 0);
  const start = read?.buffer.subarray(0, read.bytesRead);
  return start !== undefined && (holdsPrivateKey(start) || holdsGitToken(path, start));
}

interface Stop {
  readonly folder: string;
  /** Absent where nothing can be counted on to be ignored. */
  readonly rules: IgnoreRules | undefined;
  /** Whether every file under it counts, whatever its name. */
  readonly whole: boolean;
}

async function sweepFolder(
  { question, decision }: Permitted,
  top: string,
  sweep: Sweep,
  signal: AbortSignal,
): Promise<Sight> {
  const named = nameMatcher(sweep.globs);
  const rules = sweep.gitignore && ignoresHoldIn(top) ? new IgnoreRules(top, "") : undefined;
  const stops: Stop[] = [{ folder: top, rules, whole: sweep.globs.every((glob) => glob.startsWith("!")) }];
  let label = CLEAN;
  let seen = 0;
  const pace = new Pace(signal);
  const plain: string[] = [];
  for (let stop = stops.pop(); stop; stop = stops.pop()) {
    const entries =
      (await unlessShut(stop.folder, (folder) => readdir(folder, { withFileTypes: true }))) ?? [];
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
      plain.push(path);
    }
  }
  // A line of a key has no header to know it by, so the result would be too late to tell.
  const mayHoldKey = plain.length > 0 && isAbove(KEY_LABEL.class, decision.label.class);
  const key = mayHoldKey ? await inWorker("firstKeyFile", plain, signal) : undefined;
  return key
    ? { refusal: `it would read the private key or token in ${relative(top, key)}; ${NARROW}` }
    : { label };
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
  const stats = names.has(".gitignore") ? await unlessShut(file, stat) : undefined;
  if (!stats?.isFile()) return outer;
  // Unread, it might take back anything that an outer file ignores.
  if (stats.size > MAX_IGNORE_FILE_CHARS) return undefined;
  return outer.withFile(folder, await readFile(file, "utf8"));
}
