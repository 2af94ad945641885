import { homedir } from "node:os";
import type { Grant } from "@boxmaker/bxcore";
import type { KeyIssue } from "@boxmaker/servicekit";
import { globSteps, hasTooManyChoices, MAX_BRACE_CHOICES, pathPattern } from "./glob.ts";
import type { Step } from "./pattern-tree.ts";
import { realPathOrSame } from "./real-path.ts";

import { traitsOf } from "./tool-traits.ts";

/** What would make a grant silently miss, which for a denial is a hole. */
export function scopeFaults(grant: Grant): KeyIssue[] {
  const faults: KeyIssue[] = [];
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

export function writtenSteps(pattern: string): Step[][] {
  return globSteps(pattern.replace(/^~/, () => pathPattern(homedir())));
}

/** Calls are judged by real path, so links in a pattern are resolved, once. It holds as written too. */
export function realSteps(pattern: string): Step[][] {
  return writtenSteps(pattern).flatMap((steps) => {
    const { folder, rest } = fixedPart(steps);
    const real = realPathOrSame(folder);
    return real === folder ? [steps] : [[...real.split("/").filter(Boolean), ...rest], steps];
  });
}
