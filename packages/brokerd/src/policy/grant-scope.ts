import { homedir } from "node:os";
import { unescape as percentDecode } from "node:querystring";
import type { Grant } from "@boxmaker/bxcore";
import type { KeyIssue } from "@boxmaker/servicekit";
import { choicesOf, globSteps, hasTooManyChoices, MAX_BRACE_CHOICES, pathPattern } from "./glob.ts";
import type { Step } from "./pattern-tree.ts";
import { realPathOrSame } from "./real-path.ts";

import { traitsOf } from "./tool-traits.ts";

const MAX_EXPANDED_CHARS = 2 * 1024 * 1024;
/** Text between two stars is tried at each place in a name, and a URL can make a name 8,000 characters long. */
const MAX_FLOATING_CHARS = 2048;
/** In the same way, names after a `**` are tried at each depth. */
const MAX_FLOATING_NAMES = 1024;

/** How much text the braces of one file have stood for so far. */
export interface Expansion {
  chars: number;
}

function braceFault(pattern: string, spent: Expansion): string | undefined {
  if (spent.chars <= MAX_EXPANDED_CHARS) {
    if (hasTooManyChoices(pattern)) return `gives over ${MAX_BRACE_CHOICES} choices; use "*"`;
    const choices = choicesOf(pattern);
    const floating = new Set(choices.flatMap((choice) => choice.match(/\*[^/]*\*/g) ?? []));
    if ([...floating].join("").length > MAX_FLOATING_CHARS)
      return `gives over ${MAX_FLOATING_CHARS} characters between stars; use fewer choices`;
    const deep = choices.flatMap((choice) => /\*\*.*/.exec(choice)?.[0].match(/\/(?!\*\*$)/g) ?? []);
    if (deep.length > MAX_FLOATING_NAMES)
      return `gives over ${MAX_FLOATING_NAMES} names after "**"; use fewer choices`;
    spent.chars += choices.join("").length;
  }
  return spent.chars > MAX_EXPANDED_CHARS
    ? `brings what this file's braces stand for to over ${MAX_EXPANDED_CHARS} characters; use "*"`
    : undefined;
}

/** What would make a grant silently miss, which for a denial is a hole. */
export function scopeFaults(grant: Grant, spent: Expansion): KeyIssue[] {
  const faults: KeyIssue[] = [];
  const given = grant.paths ? "paths" : "hosts";
  for (const tool of grant[given] ? grant.tool : []) {
    const { scope } = traitsOf(tool);
    if (scope === "either" || (scope !== "neither" && grant[scope])) continue;
    const fix =
      scope === "neither" ? "give it a grant of its own" : `add ${scope}, or give it a grant of its own`;
    faults.push({ path: [given], message: `does not apply to ${tool}; ${fix}` });
  }
  const globs = { paths: grant.paths, routes: grant.routes?.map(({ path }) => percentDecode(path)) };
  for (const [key, patterns = []] of Object.entries(globs)) {
    for (const [at, pattern] of patterns.entries()) {
      const message = pattern.includes("{") && braceFault(pattern, spent);
      if (message) return [...faults, { path: [key, at], message }];
    }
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
