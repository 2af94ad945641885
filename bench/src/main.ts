import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { DEFAULT_DATA, missingData } from "./dojo/data-folder.ts";
import type { LargeOptions } from "./groups/large.ts";
import { jsonLine, table } from "./report.ts";
import type { Figure, Group } from "./rig/figure.ts";
import { openRun } from "./rig/run.ts";

/** On a busy machine or a slow disk, the group `large` takes several times its usual few minutes. */
const MAX_LARGE_MS = 30 * 60_000;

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
  ["large", loadLarge],
]);

async function loadDojo(): Promise<{ measure: Group }> {
  const { measure } = await import("./groups/dojo.ts");
  return { measure: (run) => measure(run, data) };
}

async function loadLarge(): Promise<{ measure: Group }> {
  const { measure } = await import("./groups/large.ts");
  return { measure: (run) => measure(run, { seed, ...large }) };
}

interface Options {
  readonly group: string | undefined;
  readonly seed: number;
  readonly json: boolean;
  readonly data: string;
  readonly large: Omit<LargeOptions, "seed">;
}

function readOptions(): Options {
  try {
    const { values, positionals } = parseArgs({
      options: {
        json: { type: "boolean", default: false },
        seed: { type: "string" },
        data: { type: "string" },
        scale: { type: "string", default: "1" },
        keep: { type: "string" },
        only: { type: "string", default: "" },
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
    const large = { scale: Number(values.scale), keep: values.keep, only: new RegExp(values.only) };
    if (!(large.scale > 0 && large.scale <= 1)) throw new Error("the scale must be above 0 and at most 1");
    return { group, seed: Number(seed), json, data, large };
  } catch (error) {
    console.error(`bench: ${(error as Error).message}`);
    console.error(
      `usage: ./dev bench [${[...GROUPS.keys()].join(" | ")}] [--json] [--seed NUMBER] [--data DIR]`,
    );
    console.error("       ./dev bench large [--scale FRACTION] [--keep DIR] [--only PATTERN]");
    process.exit(2);
  }
}

const { group, seed, json, data, large } = readOptions();
const figures: Figure[] = [];
for (const [name, load] of GROUPS) {
  // It needs gigabytes of disk, so it runs only when it is named.
  if (group === undefined ? name === "large" : group !== name) continue;
  const missing = name === "dojo" && missingData(data);
  if (missing) {
    console.error(`dojo: skipped: ${missing}`);
    continue;
  }
  const { measure } = await load();
  await using run = openRun(name, seed, name === "large" ? MAX_LARGE_MS : undefined);
  for await (const figure of measure(run)) {
    figures.push(figure);
    if (json) console.log(jsonLine(figure, seed));
  }
}
if (!json) console.log(table(figures, seed));
