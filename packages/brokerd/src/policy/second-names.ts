// Credentials and what runs later are known by name, but a link or a git setting can give one an ordinary name too.
// The disk cannot be asked what leads to a file, so the folders above it are: that is where such links are kept.
import { readdirSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { isShut } from "../hooks/shut.ts";
import { gitlinkTarget, namedBy, readText } from "../sandbox/view/git-files.ts";
import { statOf, TICK_MS } from "../sandbox/view/paths.ts";
import { isWithin, RUN_LATER } from "./controls.ts";
import { isCredential } from "./credentials.ts";
import { realPathOrSame } from "./real-path.ts";

/** How soon a new link counts. Before a sandbox could remove one, its target has been labelled. */
const KEPT_MS = 2000;
const MAX_KEPT_FOLDERS = 65_536;
/** Listing a folder whose own size is over this would hold up decisions. It has thousands of entries. */
const MAX_LISTED_FOLDER_BYTES = 256 * 1024;
const MAX_LEADS_PER_FOLDER = 256;
const MAX_FOLLOWED_PATHS = 1024;

/** They hold credentials without being named like one. */
const HOLDERS = [".config", ".docker"];
/** `.claude/CLAUDE.md` is often a link to the project's `AGENTS.md`, which nothing runs. */
const PROSE = /\.md$/i;
const FIRST_PARTS = new Set([...HOLDERS, ...RUN_LATER.map((name) => name.replace(/\/.*/, ""))]);

/** What the entries of a folder, and of those above it, lead to. */
interface Reach {
  readonly credentials: readonly string[];
  /** Of credential files with more than one hard link. */
  readonly inodes: readonly string[];
  readonly runLater: readonly string[];
}

interface Look {
  readonly reach: Reach;
  /** The entries that could lead anywhere. Nearly every folder has none. */
  readonly leads: readonly string[];
  readonly changedMs: number | undefined;
  readonly untilMs: number;
}

const NOWHERE: Reach = { credentials: [], inodes: [], runLater: [] };
const looks = new Map<string, Look>();
/** All looks expire together. Each is built on the one above it, so times of their own would add up with depth. */
let untilMs = 0;

/** Whether a real path is, or is in, what a credential's name in a folder above it stands for. */
export function isLinkedCredential(real: string): boolean {
  const { credentials, inodes } = reachAbove(real);
  return (
    isWithin(credentials, real) || (inodes.length > 0 && inodes.includes(sharedInode(statOf(real)) ?? ""))
  );
}

/** Whether git takes hooks or settings from a real path, or a protected name in a folder above it leads there. */
export function isLinkedToRunLater(real: string): boolean {
  return isWithin(reachAbove(real).runLater, real);
}

function reachAbove(path: string): Reach {
  const folder = path.slice(0, path.lastIndexOf("/"));
  const nowMs = performance.now();
  if (untilMs <= nowMs) untilMs = nowMs + KEPT_MS;
  const last = looks.get(folder);
  if (last && last.untilMs > nowMs) return last.reach;

  const outer = folder === "" ? { ...NOWHERE, runLater: namedForGit(homedir(), []) } : reachAbove(folder);
  const stats = statOf(folder || "/");
  // What is not there is not kept, or made-up paths could fill the memory.
  if (!stats?.isDirectory()) return outer;
  const leads = last?.changedMs === stats.ctimeMs ? last.leads : leadsIn(folder, stats);
  const reach = leads.length === 0 ? outer : widened(outer, folder, leads);
  // A change within one tick of the last would leave the time as it is.
  const changedMs = stats.ctimeMs < Date.now() - TICK_MS ? stats.ctimeMs : undefined;
  if (looks.size >= MAX_KEPT_FOLDERS) looks.clear();
  looks.set(folder, { reach, leads, changedMs, untilMs });
  return reach;
}

function leadsIn(folder: string, stats: Stats): string[] {
  const names = namesIn(folder, stats) ?? [".env", ".env.local", ...FIRST_PARTS];
  return names
    .filter((name) => FIRST_PARTS.has(name) || isCredential(`${folder}/${name}`))
    .slice(0, MAX_LEADS_PER_FOLDER);
}

function namesIn(folder: string, stats: Stats | undefined = statOf(`${folder}/`)): string[] | undefined {
  try {
    return stats && stats.size <= MAX_LISTED_FOLDER_BYTES ? readdirSync(`${folder}/`) : undefined;
  } catch (error) {
    // Law 1: a lack of descriptors or a failing disk must not pass for a folder with no links.
    if (!isShut(folder, error)) throw error;
    return undefined;
  }
}

function withEntries(path: string): string[] {
  return [path, ...(namesIn(path) ?? []).slice(0, MAX_LEADS_PER_FOLDER).map((name) => `${path}/${name}`)];
}

function widened(outer: Reach, folder: string, leads: readonly string[]): Reach {
  const credentials = leads
    .filter((name) => HOLDERS.includes(name) || isCredential(`${folder}/${name}`))
    .flatMap((name) => withEntries(`${folder}/${name}`))
    .slice(0, MAX_FOLLOWED_PATHS)
    .filter(isCredential);
  const protectedPaths = RUN_LATER.filter((name) => leads.includes(name.replace(/\/.*/, "")))
    .flatMap((name) => [`${folder}/${name}`, `${folder}/${name}/hooks`].flatMap(withEntries))
    .filter((path) => !PROSE.test(path));
  return {
    credentials: [...outer.credentials, ...targetsOf(credentials)],
    inodes: [
      ...outer.inodes,
      ...credentials.flatMap((path) => sharedInode(statOf(realPathOrSame(path))) ?? []),
    ],
    runLater: [
      ...outer.runLater,
      ...targetsOf(protectedPaths),
      ...(leads.includes(".git") ? namedForRepository(folder) : []),
    ],
  };
}

function targetsOf(paths: readonly string[]): string[] {
  return paths.map(realPathOrSame).filter((real, at) => real !== paths[at]);
}

/** Package stores give all empty files one inode, and those hold nothing. */
function sharedInode(stats: Stats | undefined): string | undefined {
  return stats?.isFile() && stats.nlink > 1 && stats.size > 0 ? `${stats.dev} ${stats.ino}` : undefined;
}

function namedForRepository(worktree: string): string[] {
  const git = gitlinkTarget(`${worktree}/.git`) ?? realPathOrSame(`${worktree}/.git`);
  const common = resolve(git, readText(`${git}/commondir`)?.trim() ?? ".");
  const hooks = withEntries(`${common}/hooks`).map(realPathOrSame);
  return [...hooks, ...namedForGit(worktree, [`${common}/config`, `${git}/config.worktree`])];
}

function namedForGit(worktree: string, own: readonly string[]): string[] {
  const settings = process.env.XDG_CONFIG_HOME || `${homedir()}/.config`;
  return [...own, `${homedir()}/.gitconfig`, `${settings}/git/config`, "/etc/gitconfig"]
    .flatMap((config) => namedBy(config, undefined, worktree))
    .flatMap(withEntries)
    .slice(0, MAX_FOLLOWED_PATHS)
    .map(realPathOrSame);
}
