import { constants, existsSync, fstatSync, lstatSync, readlinkSync, realpathSync } from "node:fs";

/** Linux's flag for a descriptor that only names a place, and so needs no read permission. Node has no name for it. */
const O_PATH = 0o10000000;

/** How this system ties a path to an open descriptor. */
export interface Anchor {
  readonly folderFlags: number;
  /** Whether `address` leads to the descriptor's own folder, whatever has happened to its path. */
  readonly pinned: boolean;
  address(fd: number, path: string): string;
  /** Whether the descriptor is what `path` names now, with no symlink on the way. */
  isAt(fd: number, path: string): boolean;
}

/** Node has no `openat`, but a path through `/proc/self/fd` does the same. */
const BY_DESCRIPTOR: Anchor = {
  folderFlags: O_PATH,
  pinned: true,
  address: (fd) => `/proc/self/fd/${fd}`,
  isAt: (fd, path) => readlinkSync(`/proc/self/fd/${fd}`) === path,
};

/** Best effort, for systems without `/proc`: a swap between a check and the next system call goes unseen. */
export const BY_PATH: Anchor = {
  folderFlags: constants.O_RDONLY,
  pinned: false,
  address: (_fd, path) => path,
  isAt(fd, path) {
    const opened = fstatSync(fd, { bigint: true });
    const named = lstatSync(path, { bigint: true, throwIfNoEntry: false });
    return named?.dev === opened.dev && named.ino === opened.ino && realpathSync.native(path) === path;
  },
};

export const SYSTEM_ANCHOR: Anchor =
  process.platform === "linux" && existsSync("/proc/self/fd") ? BY_DESCRIPTOR : BY_PATH;
