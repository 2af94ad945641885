import { basename } from "node:path";
import type { Head } from "@boxmaker/bxcore";
import type { Seal } from "./recover.ts";
import { type Segment, stampOf } from "./segments.ts";
import { peekSnapshot } from "./snapshot.ts";

/** The last events of the oldest segments, for as long as each is a full one that is unchanged since a broker wrote or checked it. */
export function sealedHeads(folder: string, segments: readonly Segment[]): Head[] {
  const heads: Head[] = [];
  peekSnapshot(folder, (snapshot) => {
    const seals = snapshot.table<Seal>("seals");
    for (const { file, firstSeq } of segments.slice(0, -1)) {
      const sealed = seals.get(basename(file));
      if (sealed?.stamp !== stampOf(file) || firstSeq !== (heads.at(-1)?.seq ?? 0) + 1) break;
      heads.push(sealed.head);
    }
  });
  return heads;
}
