import { join } from "node:path";
import { canonicalJson, Grant, HOST_SHELL, isAbove } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { sha256 } from "../../ledger/chain.ts";
import { loadGrant } from "../../policy/compile.ts";
import { GrantIndex } from "../../policy/grant-index.ts";
import { loadPolicy, readPolicyTexts } from "../../policy/load.ts";
import { Roster } from "../../policy/roster.ts";
import { logFilesAt, type Progress } from "../replay/log-events.ts";
import { replayLog } from "../replay/replay-log.ts";
import type { ReplayReport } from "../replay/report.ts";
import { type Bar, Evidence, type Need } from "./evidence.ts";
import { grantsText, type Suggestion } from "./grant-text.ts";
import { merged } from "./scope.ts";

const HASH_CHARS = 8;

export interface SuggestReport {
  readonly left_out: Evidence["leftOut"];
  readonly suggestions: Suggestion[];
  readonly asking: string[];
  /** Absent when there is nothing to suggest. `replay` is of the log under today's grants and this file. */
  readonly proposal?: { readonly file: string; readonly text: string; readonly replay: ReplayReport };
}

interface Asked {
  readonly log: string;
  readonly approvedOnly?: boolean | undefined;
  readonly progress?: Progress;
}

/** The narrowest grants for what was approved or lacked a grant. It writes nothing. */
export async function suggestGrants(
  home: Home,
  { log, approvedOnly, progress }: Asked,
): Promise<SuggestReport> {
  const texts = readPolicyTexts(home);
  const today = await loadPolicy(home, texts);
  if (today.fault) throw today.fault;
  const files = logFilesAt(log, home);
  const evidence = new Evidence(today.settings);
  await replayLog(
    today,
    files,
    (fraction) => progress?.(fraction / 2),
    (event, judgement) => evidence.hear(event, judgement),
  );

  const needs = [...evidence.needs.values()].filter((need) => {
    const verdict = evidence.verdictOn(need.call);
    need.approved ||= verdict === "approved";
    const why = verdict === "refused" ? verdict : approvedOnly && !need.approved && "only_denied";
    if (why) evidence.leaveOut(why, need.calls);
    return !why;
  });
  const allowed = unbarred(
    needs.map((need) => [need]),
    evidence,
  ).flat();
  const shapeOf = ({ call, scope, terms, asking, approved }: Need): string =>
    canonicalJson([
      !approved,
      call.tool,
      terms,
      asking,
      scope.hosts ?? null,
      !scope.routes,
      !scope.paths,
      (scope.paths || scope.hosts) && scope.args,
      call.tool === HOST_SHELL && scope.args,
      isSensitive(call),
    ]);
  const groups = [...Map.groupBy(allowed, shapeOf)]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, group]) => group);
  // Merging can admit a barred call that none of its parts does. Those parts then stay apart.
  const barred = barredAmong(groups, evidence);
  const taken = new Set(today.grants.map(({ grant }) => grant.name));
  const suggestions = groups
    .flatMap((group, at) =>
      barred.has(at) ? group.map((need) => suggestionOf([need])) : suggestionOf(group),
    )
    .filter(({ grant }) => !taken.has(grant.name) && taken.add(grant.name));
  const found = { suggestions, left_out: evidence.leftOut, asking: [...evidence.asking].sort() };
  if (suggestions.length === 0) return found;

  const text = grantsText(suggestions);
  const file = join(home.grants, `suggested-${sha256(text).slice(0, HASH_CHARS)}.toml`);
  const proposed = await loadPolicy(home, { ...texts, grants: [...texts.grants, [file, { value: text }]] });
  if (proposed.fault) throw proposed.fault;
  return {
    ...found,
    proposal: {
      file,
      text,
      replay: await replayLog(proposed, files, (fraction) => progress?.((1 + fraction) / 2)),
    },
  };
}

function isSensitive({ path, url }: Need["call"]): boolean {
  return path?.credential === true || url?.private === true;
}

function suggestionOf(group: readonly Need[]): Suggestion {
  const { call, terms, asking, approved } = group[0] as Need;
  const keys = { tool: call.tool, ...merged(group.map(({ scope }) => scope)), ...terms };
  const name = `suggested-${call.tool.replace(/[^\w.]+/g, "-").slice(0, 40)}-${sha256(canonicalJson(keys)).slice(0, HASH_CHARS)}`;
  return {
    grant: { name, ...keys },
    calls: group.reduce((sum, { calls }) => sum + calls, 0),
    only_denied: !approved,
    lifts_taint_gate: terms.when_untrusted === "allow",
    sensitive: isSensitive(call),
    still_gated_by: asking,
  };
}

function unbarred(groups: Need[][], evidence: Evidence): Need[][] {
  const barred = barredAmong(groups, evidence);
  for (const [at, why] of barred) evidence.leaveOut(why, groups[at]?.[0]?.calls);
  return groups.filter((_, at) => !barred.has(at));
}

/** By their places, the groups whose grant would open a barred call, as the broker's own index finds them. */
function barredAmong(groups: readonly Need[][], { bars }: Evidence): Map<number, Bar["why"]> {
  const roster = new Roster(false);
  const index = new GrantIndex(
    groups.map((group, at) => {
      const written = JSON.parse(JSON.stringify({ ...suggestionOf(group).grant, name: `${at}` }));
      return loadGrant(Grant.parse(written), "", roster, () => undefined);
    }),
  );
  const barred = new Map<number, Bar["why"]>();
  for (const { call, why, taint = "public" } of bars.values())
    for (const { name, maxTaint } of index.match(call, 0).opening)
      if (!isAbove(taint, maxTaint)) barred.set(Number(name), why);
  return barred;
}
