import { join } from "node:path";
import { type CaseResult, loadDraft, runTests } from "@boxmaker/brokerd/workbench";
import { describeProblem, printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { EXIT } from "../exit.ts";
import { paint } from "../terminal/colour.ts";
import { count } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withGrantsProgress } from "./progress.ts";

export async function testPolicy(
  places: string[],
  options: OutputOptions & { grants?: string },
): Promise<void> {
  const home = locateHome();
  const tested = await withGrantsProgress(options.grants ?? home.grants, async () =>
    runTests(await loadDraft(home, options.grants), places.length > 0 ? places : [join(home.root, "tests")]),
  );
  if (!tested.ok) process.exitCode = EXIT.failed;
  report(options, tested, ({ cases, problems }) => {
    const failed = cases.filter(({ failures }) => failures.length > 0).length;
    const errors = problems.length > 0 ? `, ${count(problems.length, "error")}` : "";
    return [
      ...cases.flatMap(caseLines),
      ...problems.map((problem) => `${paint("red", "error")} ${printableLine(describeProblem(problem))}`),
      "",
      `${count(cases.length, "case")}: ${cases.length - failed} passed, ${failed} failed${errors}`,
    ].join("\n");
  });
}

function caseLines({ name, failures }: CaseResult): string[] {
  return [
    `${failures.length > 0 ? paint("red", "FAIL ") : paint("green", "ok   ")} ${printableLine(name)}`,
    ...failures.map((failure) => `      ${printableLine(describeProblem(failure))}`),
  ];
}
