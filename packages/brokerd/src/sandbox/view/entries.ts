import { readlinkSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Pace } from "../../pace.ts";
import { entryOf } from "../../policy/pattern-tree.ts";
import { namesIn, statOf } from "./paths.ts";
import { settledTime } from "./watch.ts";

/** Whether a name is there or, for a link, where it leads. */
type Entry = boolean | string;

interface Folder {
  /** Taken before the entries were read. */
  stamp: string | undefined;
  readonly entries: Map<string, Entry>;
  names?: string[];
}

/** Reads each name once, and can tell later whether all still stand so, mostly by one look at each folder. */
export class Entries {
  readonly #folders = new Map<string, Folder>();

  at(folder: string, name: string): Entry {
    return entryOf(this.#folder(folder).entries, name, () => read(folder, name));
  }

  namesIn(path: string): string[] {
    const folder = this.#folder(path);
    folder.names ??= namesIn(path);
    return folder.names;
  }

  async hold(pace: Pace): Promise<boolean> {
    for (const [path, folder] of this.#folders) {
      if (pace.due) await pace.rest();
      const stamp = stampOf(path);
      if (stamp !== undefined && stamp === folder.stamp) continue;
      if (folder.names && !isDeepStrictEqual(folder.names, namesIn(path))) return false;
      for (const [name, entry] of folder.entries) {
        if (read(path, name) !== entry) return false;
        if (pace.due) await pace.rest();
      }
      folder.stamp = stamp;
    }
    return true;
  }

  #folder(path: string): Folder {
    return entryOf(this.#folders, path, () => ({ stamp: stampOf(path), entries: new Map() }));
  }
}

function stampOf(folder: string): string | undefined {
  const stats = statOf(folder);
  const time = stats && settledTime(stats);
  return stats && !Number.isNaN(time) ? `${stats.ino} ${time}` : undefined;
}

function read(folder: string, name: string): Entry {
  const path = join(folder, name);
  const stats = statOf(path);
  try {
    return stats?.isSymbolicLink() ? readlinkSync(path) : stats !== undefined;
  } catch {
    // The link has just gone.
    return false;
  }
}
