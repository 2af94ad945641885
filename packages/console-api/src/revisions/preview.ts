import { Problem } from "@boxmaker/bxcore";
import { structuredPatch } from "diff";
import { z } from "zod";
import type { World } from "../world.ts";
import { readRevision } from "./check.ts";
import { diffGrants, EntryChange } from "./diff.ts";
import { getRevision, listRevisions } from "./read.ts";

/** The work of comparing texts grows with the square of this. */
const MAX_EDITED_LINES = 1000;
const CONTEXT_LINES = 3;
const MAX_KEPT_DIFFS = 50;

const Hunk = z.object({
  before: z.int().describe("The number of its first line in the base"),
  after: z.int(),
  lines: z.array(z.string()).describe('Each begins with "+", "-" or a space'),
});

export const Preview = z.object({
  problems: z.array(Problem),
  first: z.boolean().describe("There is no base. A team's first revision bounds every machine"),
  changes: z.array(EntryChange).nullable().describe("Null if the text or the base has problems"),
  hunks: z.array(Hunk).nullable().describe("Null if too many lines differ"),
});

/** What publishing `given` over revision `base` would change. */
export async function preview(world: World, base: number, given: string): Promise<z.infer<typeof Preview>> {
  const before = await readRevision(world, base === 0 ? "" : (await getRevision(world, base)).text);
  const after = await readRevision(world, given);
  const patch = structuredPatch("", "", before.text, after.text, "", "", {
    context: CONTEXT_LINES,
    maxEditLength: MAX_EDITED_LINES,
  });
  const hunks = patch?.hunks.map(({ oldStart, newStart, lines }) => ({
    before: oldStart,
    after: newStart,
    lines: lines.filter((line) => !line.startsWith("\\")),
  }));
  return {
    problems: after.problems,
    first: base === 0 && !world.local,
    changes: before.file && after.file ? diffGrants(before.file, after.file) : null,
    hunks: hunks ?? null,
  };
}

/** What each revision changed. Any viewer may ask, and a large diff holds the process up, so each is made once. */
export function publishedChanges(world: World): (number: number) => Promise<z.infer<typeof Preview>> {
  const kept = new Map<string, Promise<z.infer<typeof Preview>>>();
  return async (number) => {
    const { text, published } = await getRevision(world, number);
    const base = (await listRevisions(world, { after: number, limit: 1 })).revisions[0]?.number ?? 0;
    // Here the problems depend on the other grants files, and the only person is an admin.
    if (world.local) return preview(world, base, text);
    // After a restore from a backup, a number can come round again.
    const key = `${number} ${published}`;
    const made = kept.get(key) ?? preview(world, base, text);
    kept.set(key, made);
    made.catch(() => kept.delete(key));
    for (const old of [...kept.keys()].slice(0, -MAX_KEPT_DIFFS)) kept.delete(old);
    return made;
  };
}
