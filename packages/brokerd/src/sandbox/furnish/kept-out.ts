// Credentials that lie among the system's files and the toolchains.
import { accessSync, constants, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "../../policy/controls.ts";
import { isCredential } from "../../policy/credentials.ts";
import { readText } from "./person/config-file.ts";
import type { Watch } from "./person/person.ts";
import { entriesIn, follow } from "./trail.ts";

const ETC_DEPTH = 3;
const TOKEN = /:\/\/[^\s/@]+@|(_auth|token|password|secret|api_?key|extraheader)\w*["']?\s*[=:]/i;

/** Under a prefix, these may hold a token. */
const SETTINGS = [
  ...["etc/npmrc", "lib/node_modules/npm/npmrc", "etc/pip.conf", "pip.conf", ".condarc", "etc/gitconfig"],
  ...["etc/environment", "etc/uv/uv.toml", "etc/xdg/pip/pip.conf", "etc/conda/.condarc", "etc/apt/auth.conf"],
];
/** Where a version manager keeps its prefixes. */
const VERSIONS = ["versions", "versions/node", "envs", "installs/node", "installs/nodejs", "installs/python"];

export function spellsToken(text: string): boolean {
  return TOKEN.test(text);
}

export function holdsToken(file: string, watch: Watch): boolean {
  return spellsToken(readText(file, watch).replace(/^\s*[#;].*$/gm, ""));
}

/** What only its owner or group may read, where this user is one of them. For root that is every key in /etc. */
export function closedToOthers(folder: string, watch: Watch, depth: number = ETC_DEPTH): string[] {
  watch(folder);
  return entriesIn(folder).flatMap((entry) => {
    if (!entry.isFile() && !entry.isDirectory()) return [];
    const path = join(folder, entry.name);
    try {
      const { mode, size } = lstatSync(path);
      if (mode & constants.S_IROTH)
        return entry.isDirectory() && depth > 1 ? closedToOthers(path, watch, depth - 1) : [];
      accessSync(path, entry.isFile() ? constants.R_OK : constants.X_OK);
      return size > 0 || entry.isDirectory() ? [path] : [];
    } catch {
      // Gone, or as closed to a sandbox as to this process.
      return [];
    }
  });
}

/** The real paths of the credentials in the toolchains `roots`, in the folders `bins`, and in the system's prefixes. */
export function credentialsIn(roots: readonly string[], bins: readonly string[], watch: Watch): string[] {
  const within = (folder: string): string[] => entriesIn(folder).map(({ name }) => join(folder, name));
  const versions = roots.flatMap((root) => VERSIONS.flatMap((name) => within(join(root, name))));
  const prefixes = new Set([
    "/",
    "/usr",
    "/usr/local",
    ...roots,
    ...versions,
    ...bins.map((bin) => dirname(bin)),
  ]);
  const settings = [...prefixes].flatMap((prefix) => SETTINGS.map((name) => join(prefix, name)));
  // A program may be called `get-token`.
  const named = [...new Set([...roots, ...bins])].flatMap(within).filter((path) => {
    if (path.endsWith("/credentials")) return true;
    return isCredential(path) && (!isWithin(bins, path) || /\.[^/]*$/.test(path));
  });
  return [...settings.filter((file) => holdsToken(file, watch)), ...named].flatMap(
    (path) => follow(path, [])?.real ?? [],
  );
}
