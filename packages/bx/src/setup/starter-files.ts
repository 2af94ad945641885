import { hash } from "node:crypto";
import { existsSync, linkSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { pathPattern } from "@boxmaker/brokerd";
import { errnoOf, PathPattern } from "@boxmaker/bxcore";
import { type Home, prepareHome, readTextFile } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { AGENT_GRANTS, folderGrants, SETTINGS, WEB_GRANTS } from "./templates.ts";

const MAX_SLUG_CHARACTERS = 32;
const PATH_HASH_CHARACTERS = 6;

export interface StarterFile {
  readonly holds: "folder" | "web" | "agent" | "settings";
  readonly file: string;
  /** False if it was there already, and was left alone. */
  readonly created: boolean;
}

/** `folder` is a real path. Never changes a file that exists. */
export function writeStarterFiles(home: Home, folder: string): StarterFile[] {
  refuseUnsafe(home, folder);
  const pattern = pathPattern(folder);
  const fault = PathPattern.safeParse(pattern).error?.issues[0]?.message;
  if (fault) throw usageError(`no grant can name this folder, so rename it: ${fault}`);
  prepareHome(home);
  const name = nameOf(folder);
  // A file may have been renamed or merged into another, and a second copy of a name denies every call.
  const named = new RegExp(`["'](read|write)-${name}["']`, "i");
  // An `ask` grant for every host would gate the hosts that a person has already allowed.
  const fetching = /["'](ask-before-)?fetch["']/i;
  const remembering =
    /["'](remember|recall|identity_add|delegate|notes-and-children|ask-before-identity)["']/i;
  return [
    { holds: "folder", ...ensureGrants(home, name, named, folderGrants(name, pattern)) },
    { holds: "web", ...ensureGrants(home, "web", fetching, WEB_GRANTS) },
    { holds: "agent", ...ensureGrants(home, "agent", remembering, AGENT_GRANTS) },
    { holds: "settings", file: home.settings, created: create(home, home.settings, SETTINGS) },
  ];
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

/** The same for a folder every time, and different for two folders with one base name. */
function nameOf(folder: string): string {
  const words = basename(folder)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["folder"];
  const slug = words.join("-").slice(0, MAX_SLUG_CHARACTERS);
  return `${slug}-${hash("sha256", folder).slice(0, PATH_HASH_CHARACTERS)}`;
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
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    linkSync(draft, file);
    return true;
  } catch (error) {
    if (errnoOf(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
