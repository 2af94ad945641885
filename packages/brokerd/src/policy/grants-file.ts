import { homedir } from "node:os";
import { canonicalJson, type Grant, GrantsFile } from "@boxmaker/bxcore";
import { type Checked, type KeyIssue, locate, parseToml } from "@boxmaker/servicekit";
import { sha256 } from "../ledger/chain.ts";
import { globSteps, hasTooManyChoices, MAX_BRACE_CHOICES, pathPattern } from "./glob.ts";
import type { Step } from "./pattern-tree.ts";
import { realPathOrSame } from "./real-path.ts";
import type { LoadedGrant } from "./rule.ts";
import { traitsOf } from "./tool-traits.ts";

/** The grants in one file's text. `names` holds those taken so far, each with its file, and gains these. */
export async function readGrants(
  file: string,
  text: string,
  names: Map<string, string>,
): Promise<Checked<LoadedGrant[]>> {
  const parsed = await parseToml(file, text, GrantsFile);
  if (parsed.problems) return parsed;
  const issues = parsed.value.grant.flatMap((grant, at) => {
    const found = faultsOf(grant, names.get(grant.name));
    names.set(grant.name, file);
    return found.map(({ path, message }) => ({ path: ["grant", at, ...path], message }));
  });
  if (issues.length > 0) return { problems: await locate(file, text, issues) };
  return { value: parsed.value.grant.map((grant) => loadGrant(grant, file)) };
}

export function loadGrant(grant: Grant, file: string): LoadedGrant {
  return { grant, file, sha256: sha256(canonicalJson(grant)), paths: grant.paths?.flatMap(realSteps) };
}

/** What would make a grant silently miss, which for a denial is a hole. */
function faultsOf(grant: Grant, takenIn: string | undefined): KeyIssue[] {
  const faults: KeyIssue[] = [];
  if (takenIn)
    faults.push({ path: ["name"], message: `"${grant.name}" is already used in ${takenIn}; rename one` });
  const given = grant.paths ? "paths" : "hosts";
  for (const tool of grant[given] ? grant.tool : []) {
    const { scope } = traitsOf(tool);
    if (scope === "either" || (scope !== "neither" && grant[scope])) continue;
    const fix =
      scope === "neither" ? "give it a grant of its own" : `add ${scope}, or give it a grant of its own`;
    faults.push({ path: [given], message: `does not apply to ${tool}; ${fix}` });
  }
  const globs = { paths: grant.paths, routes: grant.routes?.map(({ path }) => path) };
  for (const [key, patterns = []] of Object.entries(globs)) {
    const at = patterns.findIndex(hasTooManyChoices);
    if (at >= 0)
      faults.push({ path: [key, at], message: `gives over ${MAX_BRACE_CHOICES} choices; use "*"` });
  }
  return faults;
}

/** The folders that a pattern names before its first wildcard. */
export function fixedPart(steps: readonly Step[]): { folder: string; rest: Step[] } {
  const wild = steps.findIndex((step) => typeof step !== "string");
  const end = wild < 0 ? steps.length : wild;
  return { folder: `/${steps.slice(0, end).join("/")}`, rest: steps.slice(end) };
}

/** Calls are judged by real path, so links in a pattern are resolved, once. It holds as written too. */
function realSteps(pattern: string): Step[][] {
  return globSteps(pattern.replace(/^~/, () => pathPattern(homedir()))).flatMap((steps) => {
    const { folder, rest } = fixedPart(steps);
    const real = realPathOrSame(folder);
    return real === folder ? [steps] : [[...real.split("/").filter(Boolean), ...rest], steps];
  });
}
