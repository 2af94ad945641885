import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BUILTIN_TOOLS, isBuiltin, likelyMeant, type Problem } from "@boxmaker/bxcore";
import { type Home, type KeyIssue, locate } from "@boxmaker/servicekit";
import { IdleGrants } from "../workbench/lint/idle-grants.ts";
import { findLeaks, type Leak } from "../workbench/lint/leaks.ts";
import { capsOn } from "./caps.ts";
import { fixedPart } from "./grant-scope.ts";
import { isGrantsFile, loadPolicy, readPolicyTexts } from "./load.ts";
import type { LoadedGrant } from "./rule.ts";
import { traitsOf } from "./tool-traits.ts";

export interface PolicyReport {
  readonly files: string[];
  readonly grants: number;
  /** Any one of these denies everything. */
  readonly problems: Problem[];
  /** Valid, but probably not what was meant. */
  readonly warnings: Problem[];
  readonly leaks: Leak[];
}

/** Loads the grants and settings as brokerd would. Needs no broker. */
export async function checkPolicy(home: Home): Promise<PolicyReport> {
  const texts = readPolicyTexts(home);
  const policy = await loadPolicy(home, texts);
  const warnings = strayFiles(home);
  const idle = new IdleGrants(policy, Date.now());
  const byFile = Map.groupBy(policy.grants, ({ file }) => file);
  for (const [file, { value: text = "" }] of texts.grants) {
    const issues = (byFile.get(file) ?? []).flatMap((loaded, at) =>
      [...doubtsOf(loaded), ...idle.issuesOf(loaded)].map(({ path, message }) => ({
        path: ["grant", at, ...path],
        message,
      })),
    );
    const located = issues.length > 0 ? await locate(file, text, issues) : [];
    warnings.push(...located);
    if (issues.length > located.length)
      warnings.push({
        file,
        message: `has ${issues.length - located.length} more warnings; mend these to see them`,
      });
  }
  for (const rule of policy.caps) {
    const isUsed = policy.grants.some(({ grant }) =>
      grant.tool.some((tool) => tool.endsWith(".*") || capsOn([rule], tool).length > 0),
    );
    if (!isUsed)
      warnings.push({
        file: rule.file,
        key: "cap.tool",
        message: `no grant names a tool of the cap "${rule.cap.name}"; check its spelling`,
      });
  }
  const files = texts.grants.map(([file]) => file);
  return {
    files,
    grants: policy.grants.length,
    problems: policy.problems,
    warnings,
    leaks: findLeaks(policy, Date.now()),
  };
}

/** What would keep the policy from loading if this grants file held this text. */
export async function problemsWith(home: Home, file: string, text: string): Promise<Problem[]> {
  const texts = readPolicyTexts(home);
  // It comes last, so that a clash of names is laid at its door.
  const grants = [...texts.grants.filter(([other]) => other !== file), [file, { value: text }] as const];
  return (await loadPolicy(home, { ...texts, grants })).problems;
}

function strayFiles(home: Home): Problem[] {
  let names: string[] = [];
  try {
    names = readdirSync(home.grants);
  } catch {
    // A folder that cannot be listed is already among the problems.
  }
  return names
    .filter((name) => !isGrantsFile(name) && !/^\.|~$/.test(name))
    .map((name) => ({
      file: join(home.grants, name),
      message: "is not loaded; only files named *.toml are",
    }));
}

function doubtsOf({ grant, paths }: LoadedGrant): KeyIssue[] {
  const doubts: KeyIssue[] = [];
  const doubt = (key: string, message: string): unknown => doubts.push({ path: [key], message });
  for (const tool of grant.tool) {
    const meant = isBuiltin(tool) ? undefined : likelyMeant(tool, BUILTIN_TOOLS);
    if (meant) doubt("tool", `"${tool}" is not a built-in tool; did you mean "${meant}"?`);
    const { scope } = traitsOf(tool);
    if (grant.mode === "allow" && (scope === "paths" || scope === "hosts") && !grant[scope]) {
      const everywhere = `${tool} is allowed everywhere; add ${scope} to narrow it`;
      doubt("tool", tool === "shell" ? "shell has no folder to write in; add paths" : everywhere);
    }
  }
  for (const folder of new Set(paths?.map((steps) => fixedPart(steps).folder))) {
    if (!existsSync(folder)) doubt("paths", `${folder} does not exist; check its spelling`);
  }
  if (grant.expires && grant.expires.getTime() <= Date.now())
    doubt("expires", "has passed; renew or remove the grant");
  return doubts;
}
