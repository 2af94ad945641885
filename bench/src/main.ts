import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { jsonLine, table } from "./report.ts";
import type { Figure, Group } from "./rig/figure.ts";
import { openRun } from "./rig/run.ts";

/** A group is loaded only when it runs, so that one group's peers cost another nothing. */
const GROUPS = new Map<string, () => Promise<{ measure: Group }>>([
  ["policy", () => import("./groups/policy.ts")],
  ["decide", () => import("./groups/decide.ts")],
  ["audit", () => import("./groups/audit.ts")],
  ["cli", () => import("./groups/cli.ts")],
  ["memory", () => import("./groups/memory.ts")],
  ["loop", () => import("./loop/group.ts")],
]);

function readOptions(): { group: string | undefined; seed: number; json: boolean } {
  try {
    const { values, positionals } = parseArgs({
      options: { json: { type: "boolean", default: false }, seed: { type: "string" } },
      allowPositionals: true,
    });
    const { json, seed = String(randomInt(1e9)) } = values;
    const [group, extra] = positionals;
    if (extra !== undefined) throw new Error("name one group, or none for all");
    if (group !== undefined && !GROUPS.has(group)) throw new Error(`there is no group "${group}"`);
    if (!/^\d{1,9}$/.test(seed)) throw new Error("the seed must be a whole number of up to 9 digits");
    return { group, seed: Number(seed), json };
  } catch (error) {
    console.error(`bench: ${(error as Error).message}`);
    console.error(`usage: ./dev bench [${[...GROUPS.keys()].join(" | ")}] [--json] [--seed NUMBER]`);
    process.exit(2);
  }
}

const { group, seed, json } = readOptions();
const figures: Figure[] = [];
for (const [name, load] of GROUPS) {
  if (group !== undefined && group !== name) continue;
  const { measure } = await load();
  await using run = openRun(name, seed);
  for await (const figure of measure(run)) {
    figures.push(figure);
    if (json) console.log(jsonLine(figure, seed));
  }
}
if (!json) console.log(table(figures, seed));
