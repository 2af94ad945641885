// Whether something new in a repository is only what git itself makes.
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { isWithin, RUNS_LATER } from "../../policy/controls.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import { Folder } from "../../tools/files/folder.ts";
import type { View } from "../contract.ts";
import { gitlinkTarget, isConfig, parseConfig, readText, type Setting } from "./git-files.ts";
import { statOf } from "./paths.ts";
import { GIT_CONTROLS, IN_GIT } from "./runs-later.ts";

const HARMLESS = new Set(
  Object.entries({
    core: "repositoryformatversion filemode bare logallrefupdates ignorecase precomposeunicode symlinks autocrlf eol sparsecheckout sparsecheckoutcone",
    extensions: "objectformat refstorage worktreeconfig partialclone relativeworktrees",
    user: "name email",
    "remote.*": "url pushurl fetch tagopt mirror promisor partialclonefilter",
    "branch.*": "remote merge rebase",
    "submodule.*": "url active",
    submodule: "active",
    index: "sparse",
    init: "defaultbranch",
    pull: "rebase ff",
    push: "default autosetupremote",
    commit: "gpgsign",
    lfs: "repositoryformatversion",
  }).flatMap(([section, keys]) => keys.split(" ").map((key) => `${section}.${key}`)),
);

/** Spellings that git might read otherwise than we do. */
const ODD_TEXT = /[\\\0\r]/;
/** An option, or an address that names a helper program. */
const ODD_VALUE = /^-|^[\w+.-]*::|^(?!(?:https?|ssh|git|file):)[\w+.-]+:\/\//i;

/** `keep` is what may stay in its place. */
export interface Harm {
  readonly keep?: string;
}

export function isGitControl(path: string): boolean {
  const folder = dirname(path);
  if (!GIT_CONTROLS.includes(basename(path).toLowerCase())) return false;
  return basename(folder).toLowerCase() === ".git" || statOf(`${folder}/HEAD`) !== undefined;
}

/** Nothing for a path that is harmless, or is none of git's. */
export function harmToGit(path: string, now: View): Harm | undefined {
  const name = basename(path).toLowerCase();
  const stats = statOf(path);
  if (!stats || !(IN_GIT.test(path) || isGitControl(path))) return undefined;
  if (stats.isSymbolicLink()) return {};
  if (name === ".git") {
    const vetted = stats.isDirectory() ? !now.hidden.includes(path) : isGitsOwnLink(path, now);
    return vetted ? undefined : {};
  }
  if (!isGitControl(path)) return undefined;
  if (name === "hooks") return !stats.isDirectory() || holdsOnlySamples(path) ? undefined : {};
  if (name === "commondir") return isGitsOwnCommondir(path, now) ? undefined : {};
  return isConfig(path) && !stats.isDirectory() ? harmInConfig(path, now) : undefined;
}

/** Whether the view took this for a git folder, so that what is new in it is vetted too. */
function isVetted(git: string, now: View): boolean {
  return now.folders.has(git) && now.inodes.has(`${git}/config`) && isGitControl(`${git}/config`);
}

/** Git writes the link before it fills the folder, whose content is vetted as it appears. */
function isGitsOwnLink(gitlink: string, now: View): boolean {
  const git = gitlinkTarget(gitlink);
  return git !== undefined && /\/(?:modules\/.+|worktrees\/[^/]+)$/.test(git) && now.folders.has(git);
}

function isGitsOwnCommondir(path: string, now: View): boolean {
  const worktrees = dirname(dirname(path));
  return (
    basename(worktrees) === "worktrees" && readText(path) === "../..\n" && isVetted(dirname(worktrees), now)
  );
}

function holdsOnlySamples(hooks: string): boolean {
  try {
    using folder = Folder.open(hooks);
    return readdirSync(folder.address(".")).every((name) => name.endsWith(".sample"));
  } catch {
    // Git can run a hook from a folder that cannot be listed.
    return false;
  }
}

/** The settings of `started`, the text that the sandbox found there, are the person's own. */
export function harmInConfig(path: string, now: View, started = ""): Harm | undefined {
  const text = readText(path);
  if (text === undefined) return {};
  const own = parseConfig(started).settings;
  const ownTexts = new Set(own.map((setting) => setting.text));
  const ownLines = new Set([started, ...ownTexts].flatMap((one) => one.split("\n")));
  const { settings, whole } = parseConfig(text);
  const { kept = [], dropped = [] } = Object.groupBy(settings, (setting) =>
    ownTexts.has(setting.text) || isHarmless(setting, dirname(path), now) ? "kept" : "dropped",
  );
  const odd = text.split("\n").some((line) => ODD_TEXT.test(line) && !ownLines.has(line));
  if (whole && dropped.length === 0 && !odd) return undefined;
  if (!whole && started !== "") return {};
  const overwritten = own.filter(
    (one) => dropped.some(({ name }) => name === one.name) && !kept.some(({ text }) => text === one.text),
  );
  return { keep: [...kept, ...overwritten].map((setting) => setting.text).join("") };
}

function isHarmless({ name, value, text }: Setting, git: string, now: View): boolean {
  if (ODD_TEXT.test(text) || ODD_VALUE.test(value)) return false;
  if (name !== "core.worktree") return HARMLESS.has(name);
  // A submodule has one. Anywhere else, it would aim the person's next checkout at other files.
  const worktree = realPathOrSame(`${git}/${value}`);
  const inside = isWithin(now.writable, dirname(worktree)) && !RUNS_LATER.test(worktree);
  return git.includes("/modules/") && value.startsWith("../") && inside;
}
