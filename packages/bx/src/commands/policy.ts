import { checkPolicy } from "@boxmaker/brokerd";
import { describeProblem, type Problem, printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { EXIT } from "../exit.ts";
import { type Colour, paint } from "../terminal/colour.ts";
import { columns, count } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { leakRows } from "../workbench/leaks.ts";
import { withGrantsProgress } from "../workbench/progress.ts";
import { dataCommand } from "./data-command.ts";

const LOG_HELP = "an audit folder, or a file of events (default: this home's log)";

export function addPolicy(program: Command): void {
  const policy = program
    .command("policy")
    .description("check, test, replay and suggest grants, or publish a team's");
  dataCommand(policy, "check", "name the file, line and likely fix of each mistake").action(check);
  dataCommand(policy, "test", "run cases of calls and their expected outcomes")
    .argument("[places...]", "files of cases, or folders of them (default: tests/ in the home)")
    .option("--grants <dir>", "test these grants files in place of the home's")
    .action(async (places, options) => (await import("../workbench/test.ts")).testPolicy(places, options));
  dataCommand(policy, "replay", "list what draft grants would have changed in the audit log")
    .argument("<dir>", "the draft grants files, which stand in place of all the home's")
    .option("--log <path>", LOG_HELP)
    .action(async (folder, options) => (await import("../workbench/replay.ts")).replay(folder, options));
  dataCommand(policy, "suggest", "propose the narrowest grants for what was approved or denied")
    .option("--log <path>", LOG_HELP)
    .option("--approved-only", "leave out what nobody approved")
    .option("--write", "accept them, into a new grants file")
    .action(async (options) => (await import("../workbench/suggest.ts")).suggest(options));
  dataCommand(policy, "schema", "print a JSON Schema for editors")
    .argument("[kind]", "grants, settings or tests", "grants")
    .action(async (kind, options) => (await import("../workbench/schemas.ts")).printSchema(kind, options));
  dataCommand(policy, "publish", "make a grants file the team's next revision")
    .argument("<file>", "the whole of the team's policy")
    .option("--console <url>", "the console's address (default: the one that this machine is enrolled with)")
    .action(async (file, options) => (await import("../team/publish.ts")).publish(file, options));
}

async function check(options: OutputOptions): Promise<void> {
  const home = locateHome();
  const policy = await withGrantsProgress(home.grants, () => checkPolicy(home));
  const { problems, warnings, grants } = policy;
  if (problems.length > 0) process.exitCode = EXIT.failed;
  report(options, { ok: problems.length === 0, ...policy }, () => {
    const found = [
      ...rows("red", "error", problems),
      ...rows("yellow", "warning", warnings),
      ...leakRows(policy.leaks),
    ];
    const listed = found.length > 0 ? `${columns(found)}\n\n` : "";
    if (problems.length > 0) {
      const help = problems.every(({ file }) => file === home.settings)
        ? "see docs/runbook.md#config-invalid"
        : "see docs/runbook.md#grants-invalid";
      return `${listed}${count(problems.length, "error")}. Every call is denied until all are mended; ${help}`;
    }
    if (grants === 0)
      return `${listed}No grants yet, so every call is denied. Run bx init in a project's folder.`;
    return `${listed}The policy is ${paint("green", "valid")}: ${count(grants, "grant")} in ${printableLine(home.grants)}`;
  });
}

function rows(colour: Colour, kind: string, problems: readonly Problem[]): string[][] {
  return problems.map((problem) => [paint(colour, kind), printableLine(describeProblem(problem))]);
}
