// A generated home, with its workspace, in one folder that a later run can take up again.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Home, locateHome, prepareHome } from "@boxmaker/servicekit";
import type { Run } from "../rig/run.ts";
import { Random } from "../workload/random.ts";
import { grantsToml, makeWorkload } from "../workload/workload.ts";
import { type History, writeHistory } from "./history.ts";
import type { Sizes } from "./sizes.ts";
import { writeNotes, writeWorkspace } from "./workspace.ts";

export interface Generated {
  readonly folder: string;
  readonly home: Home;
  readonly workspace: string;
  readonly sizes: Sizes;
  readonly oldest: History;
  readonly largeFileLines: number;
}

/** The file that says that a folder is whole, and what is in it. */
export const markOf = (folder: string): string => join(folder, "generated.json");

const TEST_CASE = `[[case]]
name = "a ping passes"
[[case.step]]
call = "ping"
expect = "allowed"
`;

export async function generate(run: Run, folder: string, seed: number, sizes: Sizes): Promise<Generated> {
  if (existsSync(markOf(folder))) return JSON.parse(readFileSync(markOf(folder), "utf8"));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const random = new Random(seed);
  const home = locateHome(join(folder, "home"));
  const workspace = join(folder, "shop");
  prepareHome(home);
  const workload = makeWorkload({ ...run, random, folder: () => folder }, sizes.grants);
  writeFileSync(join(home.grants, "bench.toml"), grantsToml(workload.grants));
  writeFileSync(join(folder, "cases.toml"), TEST_CASE);
  cpSync(home.grants, join(folder, "draft"), { recursive: true });
  writeFileSync(
    join(folder, "draft/less.toml"),
    '[[grant]]\nname = "no-web"\ntool = "fetch"\nmode = "deny"\n',
  );
  writeNotes(join(folder, "notes.jsonl"), random, sizes);
  const largeFileLines = writeWorkspace(workspace, random, sizes);
  const oldest = await writeHistory(home, random, workload, sizes);
  const generated = { folder, home, workspace, sizes, oldest, largeFileLines };
  writeFileSync(markOf(folder), JSON.stringify(generated));
  return generated;
}
