import {
  type Cap,
  canonicalJson,
  type Grant,
  GrantsFile,
  type Problem,
  TEAM_PREFIX,
  TeamGrantsFile,
} from "@boxmaker/bxcore";
import { measureOf } from "@boxmaker/gatereason";
import { type Checked, type KeyIssue, locate, parseToml } from "@boxmaker/servicekit";
import { sha256 } from "../ledger/chain.ts";
import type { CapRule } from "./cap-rule.ts";
import { realSteps, scopeFaults } from "./grant-scope.ts";
import { type Complain, Roster } from "./roster.ts";
import type { LoadedGrant } from "./rule.ts";

export interface Compiled {
  readonly grants: LoadedGrant[];
  /** In the order of their names. */
  readonly caps: CapRule[];
  readonly problems: Problem[];
}

/** The grants and caps of all the files together. */
export async function compileGrants(
  texts: readonly (readonly [file: string, text: Checked<string>])[],
  team: boolean = false,
): Promise<Compiled> {
  const compiled: Compiled = { grants: [], caps: [], problems: [] };
  const files: { file: string; text: string; content: GrantsFile; issues: KeyIssue[] }[] = [];
  for (const [file, { value: text = "", problems }] of texts) {
    const parsed = problems
      ? { problems, value: undefined }
      : await parseToml(file, text, team ? TeamGrantsFile : GrantsFile);
    if (parsed.problems) compiled.problems.push(...parsed.problems);
    else files.push({ file, text, content: parsed.value, issues: [] });
  }
  // The names in a broken file are not known, and would be reported as missing from all the others.
  if (compiled.problems.length > 0) return compiled;

  const roster = new Roster(team);
  for (const { file, content, issues } of files)
    roster.enter(file, content, (path, message) => issues.push({ path, message }));
  for (const { file, text, content, issues } of files) {
    const under =
      (kind: string, at: number): Complain =>
      (path, message) =>
        issues.push({ path: [kind, at, ...path], message });
    const expansion = { chars: 0 };
    for (const [at, grant] of content.grant.entries()) {
      const faults = scopeFaults(grant, expansion);
      for (const { path, message } of faults) under("grant", at)(path, message);
      if (faults.length === 0) compiled.grants.push(loadGrant(grant, file, roster, under("grant", at)));
    }
    for (const [at, cap] of content.cap.entries())
      compiled.caps.push(...loadCap(cap, file, roster, under("cap", at)));
    compiled.problems.push(...groupedLimits(file, text));
    if (issues.length > 0) compiled.problems.push(...(await locate(file, text, issues)));
  }
  compiled.caps.sort((one, other) => (one.cap.name < other.cap.name ? -1 : 1));
  return compiled;
}

/** TOML reads a bare `5.000` as 5, and by then the schema cannot tell it from `5`. */
function groupedLimits(file: string, text: string): Problem[] {
  const message = 'is ambiguous, since the point may group digits; write it in quotes, like "5000.00"';
  const isGrouped = (line: string): boolean => /^\s*limit\s*=\s*\d+\.\d{3}\b/i.test(line);
  return text
    .split("\n")
    .flatMap((line, at) => (isGrouped(line) ? { file, line: at + 1, key: "cap.limit", message } : []));
}

export function loadGrant(grant: Grant, file: string, roster: Roster, complain: Complain): LoadedGrant {
  const { quorum, taint_quorum, contacts } = grant;
  const own = roster.quorum("own", quorum, (message) => complain(["quorum", "of"], message));
  const taint = taint_quorum
    ? roster.quorum("taint", taint_quorum, (message) => complain(["taint_quorum", "of"], message))
    : own.map((one) => ({ ...one, gate: "taint" as const }));
  return {
    grant: named(grant, roster),
    team: roster.team,
    file,
    sha256: sha256(canonicalJson(grant)),
    paths: grant.paths?.flatMap(realSteps),
    contacts: contacts && roster.contacts(contacts, (message) => complain(["contacts"], message)),
    quorums: [...own, ...taint],
    separate: grant.separate_approvers,
    deadlineMs: grant.deadline,
  };
}

function named<Entry extends { name: string }>(entry: Entry, { team }: Roster): Entry {
  return team ? { ...entry, name: TEAM_PREFIX + entry.name } : entry;
}

function loadCap(cap: Cap, file: string, roster: Roster, complain: Complain): CapRule[] {
  const quorums = roster.quorum("own", cap.quorum, (message) => complain(["quorum", "of"], message));
  const measure = measureOf(cap);
  if ("limit" in measure)
    return [
      {
        cap: named(cap, roster),
        team: roster.team,
        file,
        sha256: sha256(canonicalJson(cap)),
        ...measure,
        quorums,
        deadlineMs: cap.deadline,
      },
    ];
  complain(measure.path, measure.message);
  return [];
}
