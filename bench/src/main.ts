import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { DEFAULT_DATA, missingData } from "./dojo/data-folder.ts";
import { jsonLine, table } from "./report.ts";
import type { Figure, Group } from "./rig/figure.ts";
import { openRun } from "./rig/run.ts";

/** A group is loaded only when it runs, so that one group's peers cost another nothing. */
const GROUPS = new Map<string, () => Promise<{ measure: Group }>>([
  ["policy", () => import("./groups/policy.ts")],
  ["decide", () => import("./groups/decide.ts")],
  ["audit", () => import("./groups/audit.ts")],
  ["cli", () => import("./groups/cli.ts")],
  ["library", () => import("./groups/library.ts")],
  ["memory", () => import("./groups/memory.ts")],
  ["loop", () => import("./loop/group.ts")],
  ["sandbox", () => import("./sandbox/group.ts")],
  ["link", () => import("./link/group.ts")],
  ["console", () => import("./console/group.ts")],
  ["cluster", () => import("./cluster/group.ts")],
  ["mcp", () => import("./mcp/group.ts")],
  ["day", () => import("./day/group.ts")],
  ["dojo", loadDojo],
]);

async function loadDojo(): Promise<{ measure: Group }> {
  const { measure } = await import("./groups/dojo.ts");
  return { measure: (run) => measure(run, data) };
}

function readOptions(): { group: string | undefined; seed: number; json: boolean; data: string } {
  try {
    const { values, positionals } = parseArgs({
      options: {
        json: { type: "boolean", default: false },
        seed: { type: "string" },
        data: { type: "string" },
      },
      allowPositionals: true,
    });
    const { json, seed = String(randomInt(1e9)), data = DEFAULT_DATA } = values;
    const [group, extra] = positionals;
    if (extra !== undefined) throw new Error("name one group, or none for all");
    if (group !== undefined && !GROUPS.has(group)) throw new Error(`there is no group "${group}"`);
    if (!/^\d{1,9}$/.test(seed)) throw new Error("the seed must be a whole number of up to 9 digits");
    // Only data that nobody asked for may be missing.
    const missing = group === "dojo" || values.data !== undefined ? missingData(data) : undefined;
    if (missing) throw new Error(missing);
    return { group, seed: Number(seed), json, data };
  } catch (error) {
    console.error(`bench: ${(error as Error).message}`);
    console.error(
      `usage: ./dev bench [${[...GROUPS.keys()].join(" | ")}] [--json] [--seed NUMBER] [--data DIR]`,
    );
    process.exit(2);
  }
}

const { group, seed, json, data } = readOptions();
const figures: Figure[] = [];
for (const [name, load] of GROUPS) {
  if (group !== undefined && group !== name) continue;
  const missing = name === "dojo" && missingData(data);
  if (missing) {
    console.error(`dojo: skipped: ${missing}`);
    continue;
  }
  const { measure } = await load();
  await using run = openRun(name, seed);
  for await (const figure of measure(run)) {
    figures.push(figure);
    if (json) console.log(jsonLine(figure, seed));
  }
}
if (!json) console.log(table(figures, seed));
