// What the read_file grants put into a sandbox. There may be thousands, and each command asks.
import { homedir } from "node:os";
import { type Class, isAbove } from "@boxmaker/bxcore";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import { Pace } from "../../pace.ts";
import { isWithin } from "../../policy/controls.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import { type LoadedGrant, type Rule, rulesOf } from "../../policy/rule.ts";
import type { Entries } from "./entries.ts";
import { above } from "./paths.ts";
import { inWorkspace, outermost, Places } from "./places.ts";

/** Each is a mount, and bubblewrap's time to start grows with the square of their number. */
const MAX_READABLE = 300;
const MAX_REMEMBERED = 64;

export interface Readable {
  readonly readable: readonly string[];
  /** How many more there are. */
  readonly unmounted: number;
}

interface Found extends Readable {
  readonly entries: Entries;
  readonly untilMs: number;
}

const remembered = new WeakMap<LoadedPolicy, Map<string, Found>>();

export async function readableRoots(
  policy: LoadedPolicy,
  writable: readonly string[],
  sandboxClass: Class,
  nowMs: number,
): Promise<Readable> {
  const known = remembered.get(policy) ?? new Map<string, Found>();
  remembered.set(policy, known);
  const key = JSON.stringify([sandboxClass, writable.toSorted()]);
  const last = known.get(key);
  if (last && nowMs < last.untilMs && (await last.entries.hold(new Pace()))) return last;
  const found = await find(policy, writable, sandboxClass, nowMs);
  if (known.size >= MAX_REMEMBERED) known.clear();
  known.set(key, found);
  return found;
}

export function unmountedNote(count: number): string {
  return `This sandbox has the ${MAX_READABLE} paths of read_file grants that are nearest to its workspace, and lacks ${count} more. read_file still reads them, and one grant for a folder that holds many takes one place.`;
}

async function find(
  policy: LoadedPolicy,
  writable: readonly string[],
  sandboxClass: Class,
  nowMs: number,
): Promise<Found> {
  const pace = new Pace();
  const home = realPathOrSame(homedir());
  const places = new Places((folder) => inWorkspace(policy, folder));
  const isClosed = (path: string): boolean =>
    isAtOrUnder(home, path) ||
    isWithin(policy.controls.sealed, path) ||
    isWithin(writable, path) ||
    inWorkspace(policy, path);
  const paths: string[] = [];
  let untilMs = Infinity;
  for (const source of policy.grants) {
    const rule = readingRule(source);
    if (!rule || rule.expiresMs <= nowMs || isAbove(rule.label.class, sandboxClass)) continue;
    untilMs = Math.min(untilMs, rule.expiresMs);
    for (const pattern of source.grant.paths ?? []) {
      for (const path of places.of(source, [pattern])) if (!isClosed(path)) paths.push(path);
      if (pace.due) await pace.rest();
    }
  }
  const all = outermost(paths);
  const readable = all.length > MAX_READABLE ? nearest(all, writable) : all;
  return { readable, unmounted: all.length - readable.length, entries: places.entries, untilMs };
}

function readingRule(source: LoadedGrant): Rule | undefined {
  const { tool, mode, args } = source.grant;
  if (!tool.includes("read_file") || mode !== "allow" || args) return undefined;
  return rulesOf(source).find((one) => one.tool === "read_file");
}

/** Those that share the most folders with the workspace, and then the first by name. */
function nearest(paths: readonly string[], writable: readonly string[]): string[] {
  const around = new Set(writable.flatMap(above));
  return paths
    .map((path) => ({ path, shared: above(path).filter((folder) => around.has(folder)).length }))
    .sort((one, other) => other.shared - one.shared)
    .slice(0, MAX_READABLE)
    .map(({ path }) => path)
    .sort();
}
