import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "../../policy/controls.ts";
import { isCredential } from "../../policy/credentials.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import { versionManagers } from "./managers.ts";
import { homeOf, type Person, pathFolders } from "./person/person.ts";
import { entriesIn, follow } from "./trail.ts";

/** Under the home, these hold much besides programs. */
const BROAD = [
  ...[".local/share", ".local/state", ".config", ".cache", ".cargo", ".claude", ".codex", ".docker"],
  ...["Library/Application Support", "Library/Caches", "Desktop", "Documents", "Downloads"],
];
const SHARED = ["/tmp", "/var/tmp", "/var/lib", "/run/user", "/mnt", "/media", "/srv", "/private/tmp"];
const KERNEL = ["/proc", "/sys", "/dev"];
/** Their links are the system's own, and there are thousands. */
const PACKAGED = ["/usr/bin", "/usr/sbin", "/bin", "/sbin"];
/** Beside `bin`, one of these marks a folder that is all toolchain: conda, a venv, Homebrew, a JDK, Go. */
const PREFIX_MARKS = ["conda-meta", "pyvenv.cfg", "Cellar", "jmods", "lib/modules", "pkg/tool"];
const BESIDE_BIN = ["lib", "lib64", "libexec", "include", "share"];

export interface Bounds {
  readonly system: readonly string[];
  /** What a sandbox can write or must not see. No way through these is followed. */
  readonly unsafe: readonly string[];
}

/** What the programs on a person's `PATH` need in order to run. */
export class Toolchains {
  readonly readable = new Set<string>();
  readonly env: Record<string, string> = {};
  /** The folders whose links were followed. */
  readonly bins = new Set<string>();
  readonly #person: Person;
  readonly #home: string;
  readonly #system: readonly string[];
  readonly #unsafe: readonly string[];
  /** Neither these nor a folder above one is opened. */
  readonly #broad: readonly string[];

  constructor(person: Person, { system, unsafe }: Bounds) {
    this.#person = person;
    this.#home = realPathOrSame(homeOf(person.env));
    this.#system = system;
    this.#unsafe = [...unsafe, ...KERNEL];
    this.#broad = [
      ...BROAD.map((name) => realPathOrSame(join(this.#home, name))),
      this.#home,
      ...SHARED,
      ...unsafe,
    ];
    const folders = pathFolders(person.env).flatMap((folder) => this.#real(folder) ?? []);
    for (const folder of folders) this.#openBin(folder);
    for (const { root, opens, env } of versionManagers(person.env)) {
      const real = follow(root, this.#unsafe)?.real;
      if (!real || !folders.some((folder) => isWithin([real], folder))) continue;
      for (const part of opens) this.#open(resolve(real, part));
      for (const [name, path] of Object.entries(env)) {
        const place = this.#real(path);
        if (place && this.readable.has(place)) this.env[name] = place;
      }
    }
    const userLib = join(this.#home, ".local/lib");
    if (this.readable.has(userLib) && entriesIn(userLib).some(({ name }) => name.startsWith("python"))) {
      this.env.PYTHONUSERBASE = dirname(userLib);
    }
  }

  #real(path: string): string | undefined {
    this.#person.watch(path);
    return follow(path, this.#unsafe)?.real;
  }

  #isBroad(real: string): boolean {
    return real === "/" || this.#broad.some((path) => isWithin([real], path));
  }

  #open(path: string): void {
    const real = this.#real(path);
    if (real && !this.#isBroad(real) && !isCredential(real)) this.readable.add(real);
  }

  #openBin(folder: string): void {
    if (this.bins.has(folder) || PACKAGED.includes(folder) || this.#isBroad(folder)) return;
    this.bins.add(folder);
    if (!isWithin(this.#system, folder)) {
      this.#open(folder);
      const prefix = dirname(folder);
      if (/^(s?bin|condabin)$/.test(basename(folder))) {
        if (PREFIX_MARKS.some((mark) => existsSync(join(prefix, mark)))) this.#open(prefix);
        const beside = prefix === this.#home ? ["lib"] : BESIDE_BIN;
        for (const name of beside) if (existsSync(join(prefix, name))) this.#open(join(prefix, name));
      }
    }
    for (const entry of entriesIn(folder)) {
      const trail = entry.isSymbolicLink() ? follow(join(folder, entry.name), this.#unsafe) : undefined;
      if (trail) for (const step of [...trail.links.slice(1), trail.real]) this.#openInstall(step);
    }
  }

  /** Opens the installation that a link leads to or through, or the one file where there is no telling. */
  #openInstall(path: string): void {
    if (isWithin(this.#system, path)) return;
    const [modules] = /^.*?\/node_modules(?=\/)/.exec(path) ?? [];
    const [application] = /^.*?\/\.local\/(share|opt)\/[^/]+(?=\/)/.exec(path) ?? [];
    const install = modules ?? application;
    if (install) this.#open(install);
    if (/^s?bin$/.test(basename(dirname(path)))) this.#openBin(dirname(path));
    else if (!install && entriesIn(path).length === 0) this.#open(path);
  }
}
