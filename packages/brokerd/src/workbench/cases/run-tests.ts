import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BoxError, type DecisionEvent, type Problem, type State } from "@boxmaker/bxcore";
import { expandPath, type KeyIssue, locate, parseToml, readTextFile } from "@boxmaker/servicekit";
import { isGrantsFile, type LoadedPolicy } from "../../policy/load.ts";
import { Rehearsal } from "./rehearsal.ts";
import { type Step, type TestCase, TestsFile } from "./tests-file.ts";

export interface CaseResult {
  readonly file: string;
  readonly name: string;
  /** Those of the first step that failed, since the later ones build on it. */
  readonly failures: Problem[];
}

export interface TestReport {
  readonly ok: boolean;
  readonly cases: CaseResult[];
  /** What kept a file from being run. */
  readonly problems: Problem[];
}

/** Runs the cases in these files, and in the `*.toml` directly in these folders. */
export async function runTests(policy: LoadedPolicy, places: readonly string[]): Promise<TestReport> {
  const cases: CaseResult[] = [];
  const problems: Problem[] = [];
  for (const file of new Set(places.flatMap(filesAt))) {
    const { value: text = "", problems: unread } = readTextFile(file);
    const parsed = unread ? { problems: unread, value: undefined } : await parseToml(file, text, TestsFile);
    problems.push(...(parsed.problems ?? []));
    for (const [at, testCase] of parsed.value?.case.entries() ?? []) {
      const issues = runCase(policy, testCase, resolve(dirname(file))).map((issue) => ({
        ...issue,
        path: ["case", at, ...issue.path],
      }));
      cases.push({
        file,
        name: testCase.name,
        failures: issues.length > 0 ? await locate(file, text, issues) : [],
      });
    }
  }
  if (cases.length + problems.length === 0)
    problems.push({ file: places.join(", "), message: "holds no cases; add a *.toml file with a [[case]]" });
  return {
    ok: problems.length === 0 && cases.every(({ failures }) => failures.length === 0),
    cases,
    problems,
  };
}

function filesAt(place: string): string[] {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats)
    throw new BoxError(
      "invalid_request",
      `${place} does not exist; name a file of cases, or a folder of them`,
    );
  if (!stats.isDirectory()) return [place];
  return readdirSync(place)
    .filter(isGrantsFile)
    .sort()
    .map((name) => join(place, name));
}

function runCase(
  policy: LoadedPolicy,
  { cwd = ".", at, label, step: steps }: TestCase,
  folder: string,
): KeyIssue[] {
  using rehearsal = new Rehearsal(policy, expandPath(cwd, folder), at?.getTime() ?? Date.now());
  for (const session of new Set(steps.map((step) => step.session))) rehearsal.take({ label, session });
  for (const [index, step] of steps.entries()) {
    const taken = rehearsal.take(step);
    if (taken === undefined) continue;
    if (typeof taken === "string") return [{ path: ["step", index, "approve"], message: taken }];
    const misses = missesOf(step, taken, rehearsal.ledger.folds.state(taken.session));
    if (misses.length > 0)
      return misses.map(([key, message]) => ({ path: ["step", index, ...key.split(".")], message }));
  }
  return [];
}

function missesOf(step: Step, decision: DecisionEvent, state: State): [key: string, message: string][] {
  const { outcome, reason, gates = [], grant, detail } = decision;
  const listed = (names: readonly string[]): string => `[${[...new Set(names)].sort().join(", ")}]`;
  const why = [
    reason,
    gates.length > 0 && `gates ${listed(gates)}`,
    grant && `grant "${grant}"`,
    reason === "invalid_arguments" && detail,
  ]
    .filter(Boolean)
    .join("; ");
  if (step.expect && step.expect !== outcome)
    return [["expect", `expected ${step.expect}, got ${outcome} (${why})`]];
  const pairs = [
    ["reason", step.reason, reason],
    ["gates", step.gates && listed(step.gates), listed(gates)],
    ["grant", step.grant, grant],
    ["state.taint", step.state?.taint, state.taint],
    ["state.untrusted", step.state?.untrusted, state.untrusted],
  ] as const;
  return pairs
    .filter(([, expected, got]) => expected !== undefined && expected !== got)
    .map(([key, expected, got]) => [key, `expected ${expected}, got ${got ?? "none"}`]);
}
