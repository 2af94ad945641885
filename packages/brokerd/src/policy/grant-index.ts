import type { HostPattern } from "@boxmaker/bxcore";
import { argumentFit, loosely, valuesOf } from "./argument-fit.ts";
import type { PreparedCall, UrlTarget } from "./call.ts";
import { ANY_DEPTH, entryOf, PatternTree, type Wildcard } from "./pattern-tree.ts";
import { type LoadedGrant, type Rule, rulesOf } from "./rule.ts";
import { traitsOf } from "./tool-traits.ts";

/** The rules that bear on a call. A grant may stand more than once. */
export interface Match {
  /** Each rule that fits in any reading. All of these deny, ask and label. */
  readonly binding: Rule[];
  /** Those that fit in every reading and can give access. */
  readonly opening: Rule[];
}

/** The rules of one tool name or one `server.*`. */
class ToolRules {
  readonly byPath = new PatternTree<Rule>();
  readonly byHost = new PatternTree<{ rule: Rule; pattern: HostPattern }>();
  /** Rules with no path or host, by one argument's name and value. */
  readonly byArgument = new Map<string, Map<string, Rule[]>>();
  readonly everywhere: Rule[] = [];
  readonly scoped: Rule[] = [];
  opensUntilMs = 0;
}

const ANY_LABEL: Wildcard = { source: "*", prefix: "", suffix: "", test: () => true };

/** Finds the grants that match a call, in a time that depends on the call and not on the number of grants. */
export class GrantIndex {
  readonly #tools = new Map<string, ToolRules>();

  constructor(grants: readonly LoadedGrant[]) {
    for (const rule of grants.flatMap(rulesOf)) this.#add(rule);
  }

  /** Whether any grant could allow this built-in. */
  offers(tool: string, nowMs: number): boolean {
    return (this.#tools.get(tool)?.opensUntilMs ?? 0) > nowMs;
  }

  match(call: PreparedCall, nowMs: number): Match {
    const match: Match = { binding: [], opening: [] };
    const { tool } = call;
    collect(this.#tools.get(tool), call, nowMs, match);
    for (let dot = tool.indexOf("."); dot > 0; dot = tool.indexOf(".", dot + 1)) {
      collect(this.#tools.get(`${tool.slice(0, dot)}.*`), call, nowMs, match);
    }
    return match;
  }

  #add(rule: Rule): void {
    const rules = entryOf(this.#tools, rule.tool, () => new ToolRules());
    const { paths, grant } = rule.source;
    const { scope } = traitsOf(rule.tool);
    if (rule.opens) rules.opensUntilMs = Math.max(rules.opensUntilMs, rule.expiresMs);
    if (paths || grant.hosts) {
      rules.scoped.push(rule);
      if (scope !== "hosts") for (const steps of paths ?? []) rules.byPath.add([...steps, ANY_DEPTH], rule);
      for (const pattern of (scope !== "paths" && grant.hosts) || []) {
        const labels = pattern.host === "" ? [] : labelsOf(pattern.host);
        rules.byHost.add(pattern.subdomains ? [...labels, ANY_LABEL, ANY_DEPTH] : labels, { rule, pattern });
      }
      return;
    }
    const [name, listed] = Object.entries(rule.args ?? {})[0] ?? [];
    if (name === undefined || listed === undefined) rules.everywhere.push(rule);
    else {
      const byValue = entryOf(rules.byArgument, name, () => new Map());
      for (const value of listed) entryOf(byValue, loosely(value), () => []).push(rule);
    }
  }
}

function labelsOf(host: string): string[] {
  return host.split(".").reverse();
}

function collect(rules: ToolRules | undefined, call: PreparedCall, nowMs: number, match: Match): void {
  if (!rules) return;
  const { path, url } = call;
  const take = (rule: Rule, whole: boolean): void => {
    const fit = rule.args ? argumentFit(rule.args, call.arguments) : "every";
    if (fit === "none" || rule.expiresMs <= nowMs) return;
    match.binding.push(rule);
    if (whole && fit === "every" && rule.opens) match.opening.push(rule);
  };

  for (const rule of rules.everywhere) take(rule, !url?.private);
  for (const [name, byValue] of rules.byArgument) {
    for (const value of new Set(valuesOf(call.arguments, name).map(loosely))) {
      for (const rule of byValue.get(value) ?? []) take(rule, !url?.private);
    }
  }
  if (call.unclear) {
    for (const rule of rules.scoped) take(rule, false);
    return;
  }

  // A call with both a path and a URL must fit both, where the grant names both.
  const atPath = path ? rules.byPath.find(path.real.slice(1).split("/")) : [];
  for (const rule of atPath) take(rule, !url || !(url.private || rule.source.grant.hosts));
  if (path?.alias) for (const rule of rules.byPath.find(path.alias.slice(1).split("/"))) take(rule, false);
  if (!url) return;
  for (const { rule, pattern } of rules.byHost.find(labelsOf(url.host))) {
    const fit = servesPort(pattern, url) ? (rule.routes?.fit(url.route) ?? "every") : "none";
    if (fit === "none") continue;
    const named = !(url.private && pattern.subdomains);
    take(rule, fit === "every" && named && (!path || !rule.source.paths || atPath.includes(rule)));
  }
}

function servesPort({ port }: HostPattern, url: UrlTarget): boolean {
  return port === undefined ? url.port === 80 || url.port === 443 : port === "*" || port === url.port;
}
