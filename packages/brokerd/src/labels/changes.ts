// Law 5 for sandboxes: a file that changed or moved while one was running takes its label.
import { type Dirent, lstatSync, readdirSync, type Stats } from "node:fs";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { CLEAN, join, type Label, raises, stateOf } from "@boxmaker/bxcore";
import { type FileBook, isAtOrUnder, type Writing } from "../ledger/file-book.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type Span, spanOf } from "./clock.ts";

const SLICE_MS = 4;
/** Some file systems keep whole seconds, or pairs of them. */
const COARSE_TIME_MS = 2000;

/** `unseen`: it cannot be looked at, so it counts as changed. */
function statOf(path: string): Stats | "unseen" | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return "unseen";
  }
}

/**
 * No program can set a `ctime`, and a write, a link and a move all renew it. A folder's is also renewed by a new
 * entry, so the one that was there at the start is told by its inode.
 */
function hasChanged(
  { folders }: Writing,
  { sinceMs, untilMs }: Span,
  path: string,
  stats = statOf(path),
): boolean {
  if (typeof stats !== "object") return stats === "unseen";
  const { ctimeMs, mtimeMs, birthtimeMs } = stats;
  if (birthtimeMs > untilMs) return false;
  const inode = stats.isDirectory() ? folders?.get(path) : undefined;
  if (inode !== undefined) return inode !== stats.ino;
  // The person has touched it since. What the sandbox made, or wrote last, is still the sandbox's.
  if (ctimeMs > untilMs && !stats.isDirectory())
    return birthtimeMs >= sinceMs || (mtimeMs >= sinceMs && mtimeMs <= untilMs);
  return ctimeMs + (ctimeMs % 1000 === 0 ? COARSE_TIME_MS : 0) >= sinceMs;
}

/** What a path takes from sandboxes that are still running. Those that could add nothing to `known` are passed over. */
export function unrecordedLabel(files: FileBook, path: string, known: Label = CLEAN): Label {
  let label = CLEAN;
  for (const writing of files.writing.values()) {
    const { writable, label: given } = writing.event;
    if (!raises(stateOf(join(known, label)), given)) continue;
    const root = writable.find((folder) => isAtOrUnder(path, folder));
    if (root === undefined) continue;
    const span = spanOf(writing);
    let changed = path === root && !writing.folders?.has(root) && hasChanged(writing, span, root);
    for (let at = path; at !== root && !changed; at = dirname(at)) changed = hasChanged(writing, span, at);
    if (changed) label = join(label, given);
  }
  return label;
}

/** The labels of the running sandboxes that can write at, under or above a folder. */
export function labelsWritingIn(files: FileBook, folder: string): Label[] {
  return [...files.writing.values()]
    .filter(({ event }) =>
      event.writable.some((root) => isAtOrUnder(root, folder) || isAtOrUnder(folder, root)),
    )
    .map(({ event }) => event.label);
}

/** Records a label for each changed file. A new or moved folder gets one for all that is in it. */
export async function recordChanges(ledger: Ledger, writing: Writing): Promise<void> {
  const { session, call, tool, writable, label } = writing.event;
  const span = spanOf(writing);
  const { files } = ledger;
  function mark(path: string, tree: true | undefined): void {
    const before = tree ? files.leastUnder(path) : files.labelOf(path);
    if (!raises(stateOf(before), label)) return;
    const raised = join(files.labelOf(path), label);
    ledger.record({ type: "file", action: "labelled", session, call, tool, path, tree, label: raised });
  }

  const unlisted: string[] = [];
  for (const root of writable) {
    const stats = statOf(root);
    if (typeof stats === "object" && stats.isDirectory()) unlisted.push(root);
    else if (hasChanged(writing, span, root, stats)) mark(root, undefined);
  }
  let restAtMs = performance.now() + SLICE_MS;
  for (let folder = unlisted.pop(); folder !== undefined; folder = unlisted.pop()) {
    if (!raises(stateOf(files.leastUnder(folder)), label)) continue;
    const entries = entriesOf(folder);
    if (!entries) mark(folder, true);
    for (const entry of entries ?? []) {
      const path = `${folder}/${entry.name}`;
      if (hasChanged(writing, span, path)) mark(path, entry.isDirectory() || undefined);
      else if (entry.isDirectory()) unlisted.push(path);
      if (performance.now() < restAtMs) continue;
      await nextTurn();
      restAtMs = performance.now() + SLICE_MS;
    }
  }
}

/** Nothing if the folder is closed to us, or holds a name that is not UTF-8 and so cannot be given a label of its own. */
function entriesOf(folder: string): Dirent[] | undefined {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.some(({ name }) => name.includes("\ufffd")) ? undefined : entries;
  } catch {
    return statOf(folder) === undefined ? [] : undefined;
  }
}
