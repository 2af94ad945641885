// Each text that `grants/console.toml` has had, one synced file for each.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BoxError, messageOf, Time } from "@boxmaker/bxcore";
import { replaceDurably } from "@boxmaker/servicekit";
import { z } from "zod";

const NAME = /^\d+\.json$/;

const Revision = z.object({
  number: z.int32().min(1),
  text: z.string(),
  by: z.string(),
  published: Time,
  restores: z.int32().optional(),
});
export type Revision = z.infer<typeof Revision>;

/** Oldest first. */
export function readHistory(folder: string): Revision[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => NAME.test(name)) : [];
  return names.map((name) => readRevision(folder, name)).sort((one, other) => one.number - other.number);
}

function readRevision(folder: string, name: string): Revision {
  const file = join(folder, name);
  try {
    const revision = Revision.safeParse(JSON.parse(readFileSync(file, "utf8"))).data;
    if (!revision || `${revision.number}.json` !== name) throw new Error("it is not that revision");
    return revision;
  } catch (error) {
    throw new BoxError(
      "home_unusable",
      `cannot read ${file} (${messageOf(error)}); move it away, see docs/runbook.md#home-unusable`,
    );
  }
}

export function addToHistory(folder: string, revision: Revision): void {
  replaceDurably(join(folder, `${revision.number}.json`), JSON.stringify(revision));
}
