import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "../../policy/controls.ts";
import { entriesIn, follow } from "./trail.ts";

const COMMON = ["/usr", "/bin", "/sbin", "/etc", "/opt", "/nix/store"];
const LINUX = ["/lib", "/lib32", "/lib64", "/libx32", "/gnu/store", "/run/current-system", "/snap"];
const MACOS = [
  ...["/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Applications/Xcode.app"],
  ...["Apple", "Developer", "Frameworks", "Java"].map((name) => `/Library/${name}`),
  ...["etc", "var/select", "var/db/timezone", "var/db/dyld"].map((name) => `/private/${name}`),
];

/** Files of /etc that are often links to somewhere else. */
const LINKED = ["resolv.conf", "hosts", "localtime", "ssl/certs", "ssl/cert.pem"].map(
  (name) => `/etc/${name}`,
);

/** The system's folders, less those of `apart` that lie in them, such as a home in /usr/home. */
export function systemFolders(apart: readonly string[]): string[] {
  const folders = [...COMMON, ...(process.platform === "darwin" ? MACOS : LINUX)].filter((path) =>
    existsSync(path),
  );
  const linked = LINKED.flatMap((file) => follow(file, apart)?.real ?? []);
  return [...folders, ...linked].flatMap((folder) => around(folder, apart));
}

/** A folder in pieces that leave out `apart`. A mask over those would also cover what is granted under them. */
export function around(folder: string, apart: readonly string[]): string[] {
  if (apart.includes(folder)) return [];
  if (!apart.some((path) => isWithin([folder], path))) return [folder];
  return entriesIn(folder)
    .filter((entry) => !entry.isSymbolicLink())
    .flatMap(({ name }) => around(join(folder, name), apart));
}
