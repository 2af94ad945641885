import { join, resolve } from "node:path";
import { printableJson, printableLine } from "@boxmaker/bxcore";
import { type Home, locateHome } from "@boxmaker/servicekit";
import { EXIT } from "../../exit.ts";
import { agrees } from "../../terminal/confirm.ts";
import { count } from "../../terminal/layout.ts";
import { type OutputOptions, print } from "../../terminal/output.ts";
import { applyPlan } from "./apply.ts";
import { findConfig } from "./clients.ts";
import { readConfig } from "./config-file.ts";
import { type Move, type Plan, planImport } from "./plan.ts";

export interface ImportOptions extends OutputOptions {
  readonly yes?: boolean;
}

export async function importConfig(file: string | undefined, { yes, json }: ImportOptions): Promise<void> {
  const home = locateHome();
  const plan = await planImport(home, readConfig(file === undefined ? findConfig() : resolve(file)));
  const say = (lines: readonly string[]): void => {
    if (!json) print(lines.map(printableLine).join("\n"));
  };
  say(describe(home, plan));
  const due = plan.moves.length > 0;
  const applied = due && (yes || (!json && (await agrees("Go ahead?"))));
  if (applied) applyPlan(home, plan);
  else if (due) process.exitCode = EXIT.pending;

  if (json) print(printableJson(summaryOf(plan, applied)));
  else if (applied) say(nextSteps(plan));
  else say([due ? "Nothing was changed. To go ahead, add --yes." : "Nothing to import."]);
}

function describe(home: Home, { config, moves, left, backup }: Plan): string[] {
  const unguarded = left.map(({ name, why }) => `Left in place, and not guarded: ${name}: ${why}`);
  const changes = [
    `Replace ${moves.length > 1 ? "them" : "it"} in the config with bx mcp`,
    `Keep the config as it is now in ${backup}`,
  ];
  return [
    `${config.path} (${config.client.name})`,
    ...moves.flatMap((move) => describeMove(home, move)),
    ...(moves.length > 0 ? changes : []),
    ...unguarded,
  ];
}

function describeMove(home: Home, { was, name, runs, keys, grant, adds, table }: Move): string[] {
  if (!adds) return [`${was} is in ${home.settings} already`];
  return [
    `Add ${was}${was === name ? "" : ` as ${name}`} to ${home.settings}`,
    table.url ? `  reaches  ${runs}` : `  runs     ${runs} (not sandboxed)`,
    ...keys.map(({ from, file }) => `  key      ${from} -> ${join(home.root, file)}`),
    ...(table.url && keys.length === 0
      ? ["  note     if it signs in with OAuth, it will not work: brokerd cannot"]
      : []),
    grant ? `  grant    every call asks: ${grant.file}` : `  grant    mcp-${name} is kept as you have it`,
  ];
}

function nextSteps({ config, moves }: Plan): string[] {
  const hadKeys = moves.some(({ keys }) => keys.length > 0);
  return [
    `Imported ${count(moves.length, "server")}. Check with bx mcp list, then restart ${config.client.name}.`,
    ...(hadKeys
      ? ["A key that was ever committed or copied with this file is still there: replace it."]
      : []),
  ];
}

function summaryOf({ config, moves, left, backup }: Plan, applied: boolean): unknown {
  const servers = moves.map(({ was, name, runs, keys, grant }) => ({
    name,
    was,
    runs,
    keys: keys.map(({ file }) => file),
    grant: grant?.file,
  }));
  return {
    file: config.path,
    client: config.client.name,
    applied,
    servers,
    left,
    ...(applied && { backup }),
  };
}
