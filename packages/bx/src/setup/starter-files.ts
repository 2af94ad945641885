import { hash } from "node:crypto";
import { existsSync, linkSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { pathPattern } from "@boxmaker/brokerd";
import { errnoOf, GrantsFile, PathPattern } from "@boxmaker/bxcore";
import { type Home, parseToml, prepareHome, readTextFile } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { schemaLine, writeSchemas } from "../workbench/schemas.ts";
import { identityOf } from "./presets/find.ts";
import { presetGrants } from "./presets/grants-text.ts";
import type { Preset } from "./presets/preset.ts";
import { AGENT_GRANTS, folderGrants, HOOK_GRANTS, SETTINGS, sandboxGrants, WEB_GRANTS } from "./templates.ts";

const MAX_SLUG_CHARACTERS = 32;
const HASH_CHARACTERS = 6;

export interface StarterFile {
  readonly holds: "folder" | "shell" | "web" | "agent" | "hooks" | "settings" | Preset["kind"];
  readonly file: string;
  /** False if it was there already, and was left alone. */
  readonly created: boolean;
}

/** `folder` is a real path. Never changes a file that exists. */
export async function writeStarterFiles(home: Home, folder: string): Promise<StarterFile[]> {
  refuseUnsafe(home, folder);
  const pattern = pathPattern(folder);
  const fault = PathPattern.safeParse(pattern).error?.issues[0]?.message;
  if (fault) throw usageError(`no grant can name this folder, so rename it: ${fault}`);
  prepareHome(home);
  writeSchemas(home);
  const name = nameOf(basename(folder), folder);
  // A file may have been renamed or merged into another, and a second copy of a name denies every call.
  const named = new RegExp(`["'](read|write|shell)-${name}["']`, "i");
  // An `ask` grant for every host would gate the hosts that a person has already allowed.
  const fetching = /["'](ask-before-)?fetch["']/i;
  const remembering =
    /["'](remember|recall|identity_add|delegate|notes-and-children|ask-before-identity)["']/i;
  const own = ensureGrants(home, name, named, folderGrants(name, pattern));
  const more = sandboxGrants(name, pattern, await editsAskByDefault(own.file, name));
  const shell = ensureGrants(home, `${name}-shell`, new RegExp(`["'](shell|edit)-${name}["']`, "i"), more);
  return [
    { holds: "folder", ...own },
    ...(shell.file === own.file ? [] : [{ holds: "shell" as const, ...shell }]),
    { holds: "web", ...ensureGrants(home, "web", fetching, WEB_GRANTS) },
    { holds: "agent", ...ensureGrants(home, "agent", remembering, AGENT_GRANTS) },
    {
      holds: "hooks",
      ...ensureGrants(home, "hooks", /["'](ask-before-)?(host.shell|web.search)["']/i, HOOK_GRANTS),
    },
    { holds: "settings", file: home.settings, created: create(home, home.settings, SETTINGS) },
  ];
}

/** Each has a file of its own, so that no file is ever changed. */
export function writePreset(home: Home, preset: Preset): StarterFile {
  const name = nameOf(preset.url.host, identityOf(preset));
  const full = `${preset.kind}-${name}`;
  const named = new RegExp(`["'](${preset.kind}|push)-${name}["']`, "i");
  return { holds: preset.kind, ...ensureGrants(home, full, named, presetGrants(full, preset)) };
}

/** A laxer grant beside it would win, so one is added only where the person has made no choice. */
async function editsAskByDefault(file: string, name: string): Promise<boolean> {
  const { value } = await parseToml(file, readTextFile(file).value ?? "", GrantsFile);
  const write = value?.grant.find((grant) => grant.name === `write-${name}`);
  return write?.mode === "allow" && Object.keys(write).sort().join() === "mode,name,paths,tool";
}

function refuseUnsafe(home: Home, folder: string): void {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
  const holds = (outer: string, inner: string): boolean => join(inner, "/").startsWith(join(outer, "/"));
  const fix = "run bx init in a project's own folder";
  if (holds(folder, real(homedir()))) {
    throw usageError(`a grant for ${folder} would open your whole home folder, keys and all; ${fix}`);
  }
  if (holds(real(home.root), folder)) {
    throw usageError(`${folder} is part of Boxmaker's home, which no grant can open; ${fix}`);
  }
}

/** The same every time, and different for two things with one title. */
function nameOf(title: string, identity: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ["folder"];
  const slug = words.join("-").slice(0, MAX_SLUG_CHARACTERS);
  return `${slug}-${hash("sha256", identity).slice(0, HASH_CHARACTERS)}`;
}

function ensureGrants(home: Home, name: string, present: RegExp, text: string): Omit<StarterFile, "holds"> {
  const holder = readdirSync(home.grants)
    .filter((entry) => /\.toml$/i.test(entry))
    .map((entry) => join(home.grants, entry))
    .find((file) => present.test(readTextFile(file).value ?? ""));
  const file = holder ?? join(home.grants, `${name}.toml`);
  return { file, created: holder === undefined && create(home, file, text) };
}

/** A link never overwrites, and a running broker never sees half a file. */
function create(home: Home, file: string, text: string): boolean {
  const draft = join(home.grants, `.draft-${process.pid}`);
  try {
    writeFileSync(draft, schemaLine(home, file) + text, { mode: 0o600, flush: true });
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (errnoOf(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
