// A mask is on a name, and a file may have several.
import type { Stats } from "node:fs";
import type { Pace } from "../../pace.ts";
import { isCredential } from "../../policy/credentials.ts";
import { namesIn, statOf } from "./paths.ts";
import type { Watch } from "./watch.ts";

/** The other names, under `roots`, of the masked files and of those in masked folders of credentials. */
export async function otherNames(
  masked: ReadonlySet<string>,
  roots: readonly string[],
  watch: Watch,
  pace: Pace,
): Promise<string[]> {
  const keyOf = ({ dev, ino }: Stats): string => `${dev} ${ino}`;
  const unfound = new Map<string, number>();
  const known = new Set<string>();
  for await (const [path, stats] of filesAt([...masked], isCredential, pace)) {
    if ((watch.value(() => statOf(path)?.nlink) ?? 0) < 2) continue;
    known.add(path);
    unfound.set(keyOf(stats), (unfound.get(keyOf(stats)) ?? stats.nlink) - 1);
  }
  const names: string[] = [];
  let left = unfound.values().reduce((sum, count) => sum + count, 0);
  if (left === 0) return names;
  for await (const [path, stats] of filesAt(roots, () => true, pace)) {
    if (known.has(path) || !unfound.has(keyOf(stats))) continue;
    watch.value(() => statOf(path)?.ino);
    names.push(path);
    if (--left === 0) break;
  }
  return names.sort();
}

/** Nearest first, since a link is mostly close to its file. */
async function* filesAt(
  tops: readonly string[],
  enters: (folder: string) => boolean,
  pace: Pace,
): AsyncGenerator<[string, Stats]> {
  const waiting = new Set(tops);
  for (const path of waiting) {
    const stats = statOf(path);
    if (stats?.isFile()) yield [path, stats];
    else if (stats?.isDirectory() && enters(path))
      for (const name of namesIn(path)) waiting.add(`${path}/${name}`);
    if (pace.due) await pace.rest();
  }
}
