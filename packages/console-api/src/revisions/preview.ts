import { Problem } from "@boxmaker/bxcore";
import { structuredPatch } from "diff";
import { z } from "zod";
import type { World } from "../world.ts";
import { readRevision } from "./check.ts";
import { diffGrants, EntryChange } from "./diff.ts";
import { getRevision } from "./read.ts";

/** The work of comparing texts grows with the square of this. */
const MAX_EDITED_LINES = 1000;
const CONTEXT_LINES = 3;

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
