import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CLEAN, type Class, type FileEvent, isAbove, join, type Label } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { sha256 } from "../ledger/chain.ts";
import { type FileBook, isAtOrUnder } from "../ledger/file-book.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { View } from "./contract.ts";
import type { Permission, Roots } from "./permission.ts";
import type { Viewer } from "./view/viewer.ts";

const HOME_HASH_CHARS = 10;

/** The part of the file system that one sandbox stands on: its granted roots and its own home. */
export class Ground {
  readonly roots: Roots;
  readonly class: Class;
  /** It lasts, and serves every sandbox of this workspace and class. */
  readonly home: string;
  readonly #files: FileBook;
  readonly #viewer: Viewer;
  #labels: { edition: number; stored: FileEvent[]; ofHome: Label } | undefined;

  constructor(permission: Permission, home: Home, files: FileBook, viewer: Viewer) {
    this.roots = permission.roots;
    this.class = permission.class;
    this.#files = files;
    this.#viewer = viewer;
    this.home = this.#chooseHome(home.sandboxHomes, permission);
  }

  get writable(): string[] {
    return [...this.roots.writable, this.home];
  }

  serves({ roots, class: wanted }: Permission): boolean {
    const sorted = ({ writable, readable }: Roots): string[][] => [writable.toSorted(), readable.toSorted()];
    return wanted === this.class && isDeepStrictEqual(sorted(roots), sorted(this.roots));
  }

  /** Whether a sandbox with this permission could be given the same home. */
  sharesHomes(permission: Permission): boolean {
    return basename(this.home).startsWith(homeNameOf(permission));
  }

  /** Whether a path is in sight or, as a folder, holds something that is. */
  meets(path: string): boolean {
    return [...this.writable, ...this.roots.readable].some(
      (root) => isAtOrUnder(path, root) || isAtOrUnder(root, path),
    );
  }

  /** Where a command starts: in the folder that it asked for, if that is in sight. */
  start(folder: string | undefined): string {
    const { writable, readable } = this.roots;
    return folder !== undefined && [...writable, ...readable].some((root) => isAtOrUnder(folder, root))
      ? folder
      : this.home;
  }

  look(policy: LoadedPolicy, how: { signal?: AbortSignal | undefined; guarding?: true } = {}): Promise<View> {
    return this.#viewer.look({
      policy,
      roots: this.roots,
      class: this.class,
      stored: this.#stored().stored,
      ...how,
    });
  }

  homeLabel(): Label {
    return this.#stored().ofHome;
  }

  #stored(): { stored: FileEvent[]; ofHome: Label } {
    const { edition } = this.#files;
    if (this.#labels?.edition !== edition) {
      const stored = [...this.roots.writable, ...this.roots.readable].flatMap((root) =>
        this.#files.atOrUnder(root),
      );
      this.#labels = { edition, stored, ofHome: this.#labelUnder(this.home) };
    }
    return this.#labels;
  }

  #labelUnder(folder: string): Label {
    return this.#files
      .atOrUnder(folder)
      .map(({ label }) => label)
      .reduce(join, CLEAN);
  }

  /** A home that has come to hold a secret is left as it is, or every later session would start secret. */
  #chooseHome(homes: string, permission: Permission): string {
    mkdirSync(homes, { recursive: true, mode: 0o700 });
    const first = `${realpathSync(homes)}/${homeNameOf(permission)}`;
    let home = first;
    for (let count = 2; isAbove(this.#labelUnder(home).class, this.class); count++)
      home = `${first}-${count}`;
    if (!existsSync(home)) mkdirSync(home, { mode: 0o700 });
    return home;
  }
}

function homeNameOf({ roots, owner, class: sandboxClass }: Permission): string {
  const places = owner === undefined ? roots.writable.toSorted() : [owner];
  const slug = basename(places[0] ?? "none")
    .replace(/[^\w-]/g, "")
    .slice(0, 24);
  return `${slug}-${sha256(places.join("\0")).slice(0, HOME_HASH_CHARS)}-${sandboxClass}`;
}
