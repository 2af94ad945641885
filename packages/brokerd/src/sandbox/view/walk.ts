import { isDeepStrictEqual } from "node:util";
import type { Pace } from "../../pace.ts";
import type { Judge } from "./judge.ts";
import { type Findings, list, MAX_ENTRIES, noFindings, note, type Place, tooManyEntries } from "./listing.ts";
import { statOf } from "./paths.ts";
import { settledTime } from "./watch.ts";

interface Listing extends Place {
  readonly inode: number;
  readonly changedMs: number;
  readonly entries: number;
  readonly found: Findings;
}

/** The roots and all that is under them. It is never changed, so looks that overlap can share one. */
export interface Tree {
  readonly top: Findings;
  readonly listings: ReadonlyMap<string, Listing>;
}

/** Lists only the folders that have changed since `before`. `same`: no finding differs. */
export async function walk(
  judge: Judge,
  before: Tree | undefined,
  pace: Pace,
): Promise<{ tree: Tree; same: boolean }> {
  const top = noFindings();
  for (const path of [...judge.roots.writable, ...judge.roots.readable]) {
    const stats = statOf(path);
    if (stats && !stats.isSymbolicLink()) note(top, { path, bulk: false }, stats, judge, false);
    if (pace.due) await pace.rest();
  }
  const listings = new Map<string, Listing>();
  const waiting = [...top.folders];
  let same = isDeepStrictEqual(top, before?.top);
  let entries = 0;
  for (const place of waiting) {
    const stats = listings.has(place.path) ? undefined : statOf(place.path);
    if (!stats?.isDirectory()) continue;
    const old = before?.listings.get(place.path);
    let listing = old;
    if (listing?.inode !== stats.ino || listing.changedMs !== stats.ctimeMs) {
      listing = {
        ...place,
        inode: stats.ino,
        changedMs: settledTime(stats),
        ...(await list(place, judge, pace)),
      };
      same &&= old?.inode === listing.inode && isDeepStrictEqual(old.found, listing.found);
    }
    listings.set(place.path, listing);
    entries += listing.entries;
    if (entries > MAX_ENTRIES) throw tooManyEntries(place.path);
    for (const inner of listing.found.folders) waiting.push(inner);
    if (pace.due) await pace.rest();
  }
  return { tree: { top, listings }, same: same && listings.size === before?.listings.size };
}
