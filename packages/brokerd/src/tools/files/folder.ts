import { closeSync, constants, fstatSync, lstatSync, openSync, type Stats } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { BoxError, errnoOf } from "@boxmaker/bxcore";
import { type Anchor, SYSTEM_ANCHOR } from "./anchor.ts";
import { pathChanged } from "./failures.ts";

const { O_DIRECTORY, O_NOCTTY, O_NOFOLLOW, O_NONBLOCK, O_RDONLY } = constants;

/** A regular file, open for reading. */
export interface OpenFile extends Disposable {
  readonly fd: number;
  readonly stats: Stats;
}

/** The name of a real path within its folder. The root stands as `.` within itself. */
export function nameOf(path: string): string {
  return basename(path) || ".";
}

/**
 * An open folder that was found at its real path. Every file tool reaches files through one, a single name
 * at a time and never through a symlink; a symlink in the way is `path_changed`.
 */
export class Folder implements Disposable {
  readonly path: string;
  readonly #fd: number;
  readonly #anchor: Anchor;

  private constructor(address: string, path: string, anchor: Anchor) {
    this.path = path;
    this.#anchor = anchor;
    this.#fd = openSync(address, anchor.folderFlags | O_DIRECTORY | O_NOFOLLOW | O_NONBLOCK);
    try {
      this.check();
    } catch (error) {
      closeSync(this.#fd);
      throw error;
    }
  }

  static open(path: string, anchor: Anchor = SYSTEM_ANCHOR): Folder {
    try {
      return new Folder(path, path, anchor);
    } catch (error) {
      if (path === "/") throw error;
      // The error may have come from behind a symlink, and would tell of what is there.
      using parent = Folder.open(dirname(path), anchor);
      return parent.openFolder(nameOf(path));
    }
  }

  /** As `open`, but first makes what is missing of the path, durably. */
  static async make(path: string, anchor: Anchor = SYSTEM_ANCHOR): Promise<Folder> {
    try {
      return Folder.open(path, anchor);
    } catch (error) {
      if (errnoOf(error) !== "ENOENT") throw error;
    }
    using parent = await Folder.make(dirname(path), anchor);
    await mkdir(parent.address(nameOf(path))).catch((error: unknown) => {
      // Another call may have made it first. Opening it shows whether it is a folder.
      if (errnoOf(error) !== "EEXIST") throw error;
    });
    await parent.sync();
    return parent.openFolder(nameOf(path));
  }

  /** What to hand to a system call for an entry. Valid only while this folder is open. */
  address(name: string): string {
    return `${this.#anchor.address(this.#fd, this.path)}/${name}`;
  }

  pathOf(name: string): string {
    if (name === ".") return this.path;
    return this.path === "/" ? `/${name}` : `${this.path}/${name}`;
  }

  /** Throws `path_changed` unless the folder is still at its path. */
  check(): void {
    if (!this.#anchor.isAt(this.#fd, this.path)) throw pathChanged(this.path);
  }

  stat(name: string): Stats | undefined {
    const stats = lstatSync(this.address(name), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) throw pathChanged(this.pathOf(name));
    return stats;
  }

  /** As `stat`, for an entry that must be a regular file if it exists. */
  statFile(name: string): Stats | undefined {
    const stats = this.stat(name);
    if (stats) this.#expectFile(name, stats);
    return stats;
  }

  openFolder(name: string): Folder {
    if (this.stat(name)?.isDirectory() === false) {
      throw new BoxError("wrong_file_type", `${this.pathOf(name)} is not a folder`);
    }
    return new Folder(this.address(name), this.pathOf(name), this.#anchor);
  }

  openFile(name: string): OpenFile {
    // Merely opening a FIFO or a device has effects, so look first. The flags cover a swap in between.
    this.statFile(name);
    const fd = this.openListed(name);
    try {
      const stats = fstatSync(fd);
      this.#expectFile(name, stats);
      return { fd, stats, [Symbol.dispose]: () => closeSync(fd) };
    } catch (error) {
      closeSync(fd);
      throw error;
    }
  }

  /** A descriptor for what was just seen to be a regular file. Read it by position: a FIFO in its place then fails. */
  openListed(name: string): number {
    const fd = openSync(this.address(name), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY);
    try {
      if (this.#anchor.pinned || this.#anchor.isAt(fd, this.pathOf(name))) return fd;
      throw pathChanged(this.pathOf(name));
    } catch (error) {
      closeSync(fd);
      throw error;
    }
  }

  /** Makes changes to its entries durable. */
  async sync(): Promise<void> {
    await using handle = await open(this.address("."), O_RDONLY | O_DIRECTORY);
    await handle.sync();
  }

  [Symbol.dispose](): void {
    closeSync(this.#fd);
  }

  #expectFile(name: string, stats: Stats): void {
    if (stats.isFile()) return;
    const kind = stats.isDirectory() ? "a folder" : "a pipe, socket or device";
    throw new BoxError("wrong_file_type", `${this.pathOf(name)} is ${kind}, not a regular file`);
  }
}
