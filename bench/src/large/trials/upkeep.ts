// The policy's commands, and those that stop the broker. The last leaves no history, so these come last.
import { strict as assert } from "node:assert";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "@boxmaker/servicekit";
import { markOf } from "../home.ts";
import { command, type Trial } from "../trial.ts";

const saving: Trial = {
  name: "The first decision after the largest grants file is saved",
  prepare:
    ({ home, agent }) =>
    async () => {
      appendFileSync(join(home.grants, "bench.toml"), "\n");
      const { outcome } = await agent.decide({ session: "worker", tool: "ping", arguments: {} });
      return () => assert.equal(outcome, "allowed");
    },
};

/** A whole replay beside `suggest`'s two would add a minute to the run. */
const replay = command(
  "`bx policy replay --log`, a copy of the oldest fifth of the log",
  (output, { sizes }) => /Newly denied[\s\S]*of fetch/.test(output) && eventsIn(output) >= sizes.events / 6,
  ({ home, folder }) => {
    const part = join(folder, "part");
    const segments = segmentsOf(home);
    rmSync(part, { recursive: true, force: true });
    for (const name of segments.slice(0, Math.ceil(segments.length / 5)))
      cpSync(join(home.audit, name), join(part, name));
    return ["policy", "replay", join(folder, "draft"), "--log", part];
  },
);

const repair = command(
  "`bx audit repair` of a changed line",
  (output, { sizes }) => JSON.parse(output).sessions > sizes.sessions,
  ({ home, folder }) => {
    rmSync(markOf(folder));
    const segments = segmentsOf(home);
    const file = join(home.audit, segments[segments.length >> 1] as string);
    writeFileSync(file, readFileSync(file, "utf8").replace('"allowed"', '"ALLOWED"'));
    return ["audit", "repair", "--json"];
  },
);

export const UPKEEP: readonly Trial[] = [
  saving,
  command("`bx doctor`", /Nothing is broken/),
  command("`bx policy check`", /is valid/),
  command("`bx policy test`", /1 (case )?passed/, ({ folder }) => [
    "policy",
    "test",
    join(folder, "cases.toml"),
  ]),
  command("`bx policy schema`", /"properties"/),
  command("`bx completions bash`", /complete /),
  replay,
  command(
    "`bx policy suggest`, which replays the whole log twice",
    (output, { sizes }) =>
      /ONLY EVER DENIED[\s\S]*Newly passes/.test(output) && eventsIn(output) >= sizes.events * 0.9,
  ),
  command("`bx init`", /toml/),
  { ...command("`bx down`", /topped/), alone: true },
  { ...command("`bx up`", /running/), alone: true },
  { ...repair, alone: true },
];

function segmentsOf({ audit }: Home): string[] {
  return readdirSync(audit).filter((name) => name.endsWith(".jsonl"));
}

function eventsIn(output: string): number {
  return Number(/ in ([\d,]+) events/.exec(output)?.[1]?.replaceAll(",", ""));
}
