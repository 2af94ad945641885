// The policy's commands, and those that stop the broker. The last leaves no history, so these come last.
import { strict as assert } from "node:assert";
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

const repair = command(
  "`bx audit repair` of a changed line",
  (output, { sizes }) => JSON.parse(output).sessions > sizes.sessions,
  ({ home, folder }) => {
    rmSync(markOf(folder));
    const segments = readdirSync(home.audit).filter((name) => name.endsWith(".jsonl"));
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
  command(
    "`bx policy replay`",
    (output, { sizes }) =>
      /Newly denied[\s\S]*of fetch/.test(output) && eventsIn(output) >= sizes.events * 0.9,
    ({ folder }) => ["policy", "replay", join(folder, "draft")],
  ),
  command("`bx policy suggest`", /ONLY EVER DENIED[\s\S]*Newly passes/),
  { ...command("`bx down`", /topped/), alone: true },
  { ...command("`bx up`", /running/), alone: true },
  { ...repair, alone: true },
  command("`bx init`", /toml/),
];

function eventsIn(output: string): number {
  return Number(/ in ([\d,]+) events/.exec(output)?.[1]?.replaceAll(",", ""));
}
