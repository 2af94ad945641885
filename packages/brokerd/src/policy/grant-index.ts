import type { HostPattern } from "@boxmaker/bxcore";
import { argumentFit, loosely, valuesOf } from "./argument-fit.ts";
import type { PreparedCall, UrlTarget } from "./call.ts";
import { ANY_DEPTH, entryOf, PatternTree, type Wildcard } from "./pattern-tree.ts";
import { type LoadedGrant, type Rule, rulesOf } from "./rule.ts";
import { foldersOf, labelsOf } from "./segments-of.ts";
import { SharedParts } from "./shared-parts.ts";
import { traitsOf } from "./tool-traits.ts";

/** The rules that bear on a call. A grant may stand more than once. */
export interface Match {
  /** Each rule that fits in any reading. All of these deny, ask and label. */
  readonly binding: Rule[];
  /** Those that fit in every reading and can give access. */
  readonly opening: Rule[];
  /** Under a team's revision, what opens on each side. `opening` is then the local rules, or with none the team's. */
  readonly sides?: { readonly local: Rule[]; readonly team: Rule[] };
}

export interface Index {
  /** Whether any grant could allow this tool. */
  offers(tool: string, nowMs: number): boolean;
  match(call: PreparedCall, nowMs: number): Match;
}

/** The rules of one tool name or one `server.*`. Most have only one kind, so each part is made on demand. */
class ToolRules {
  byPath: PatternTree<Rule> | undefined;
  byHost: PatternTree<HostRule> | undefined;
  /** Rules with no path or host, by one argument's name and value. */
  byArgument: Map<string, Map<string, Rule[]>> | undefined;
  everywhere: Rule[] | undefined;
  scoped: Rule[] | undefined;
  opensUntilMs = 0;
}

interface HostRule extends Omit<HostPattern, "host"> {
  readonly rule: Rule;
}

const ANY_LABEL: Wildcard = { source: "*", prefix: "", suffix: "", test: () => true };

/** Finds the grants that match a call, in a time that depends on the call and not on the number of grants. */
export class GrantIndex implements Index {
  readonly #tools = new Map<string, ToolRules>();
  /** The rules for `server.*`, by the server's name. */
  readonly #servers = new Map<string, ToolRules>();

  constructor(grants: readonly LoadedGrant[]) {
    const shared = new SharedParts();
    for (const grant of grants) for (const rule of rulesOf(grant)) this.#add(shared.rule(rule), shared);
  }

  offers(tool: string, nowMs: number): boolean {
    const dot = tool.indexOf(".");
    const own = this.#tools.get(tool);
    if (dot < 0) return (own?.opensUntilMs ?? 0) > nowMs;
    const both = [own, this.#servers.get(tool.slice(0, dot))].flatMap((rules) => rules ?? []);
    const forbids = ({ mode, expiresMs }: Rule): boolean => mode === "deny" && expiresMs > nowMs;
    return (
      both.some(({ opensUntilMs }) => opensUntilMs > nowMs) &&
      !both.some(({ everywhere }) => everywhere?.some(forbids))
    );
  }

  match(call: PreparedCall, nowMs: number): Match {
    const match: Match = { binding: [], opening: [] };
    const { tool } = call;
    collect(this.#tools.get(tool), call, nowMs, match);
    for (let dot = tool.indexOf("."); dot > 0; dot = tool.indexOf(".", dot + 1)) {
      collect(this.#servers.get(tool.slice(0, dot)), call, nowMs, match);
    }
    return match;
  }

  #add(rule: Rule, shared: SharedParts): void {
    const { tool } = rule;
    const rules = tool.endsWith(".*")
      ? entryOf(this.#servers, tool.slice(0, -".*".length), () => new ToolRules())
      : entryOf(this.#tools, tool, () => new ToolRules());
    const { paths, grant } = rule.source;
    const { scope } = traitsOf(tool);
    if (rule.opens) rules.opensUntilMs = Math.max(rules.opensUntilMs, rule.expiresMs);
    if (paths || grant.hosts) {
      rules.scoped = appended(rules.scoped, rule);
      for (const steps of (scope !== "hosts" && paths) || []) {
        rules.byPath ??= new PatternTree();
        rules.byPath.add([...shared.steps(steps), ANY_DEPTH], rule);
      }
      for (const { host, subdomains, port } of (scope !== "paths" && grant.hosts) || []) {
        const labels = host === "" ? [] : shared.steps(host.split(".").reverse());
        rules.byHost ??= new PatternTree();
        rules.byHost.add(subdomains ? [...labels, ANY_LABEL, ANY_DEPTH] : labels, { rule, subdomains, port });
      }
      return;
    }
    const [name, listed] = Object.entries(rule.args ?? {})[0] ?? [];
    if (name === undefined || listed === undefined) rules.everywhere = appended(rules.everywhere, rule);
    else {
      rules.byArgument ??= new Map();
      const byValue = entryOf(rules.byArgument, name, () => new Map());
      for (const value of listed) entryOf(byValue, loosely(value), () => []).push(rule);
    }
  }
}

function collect(rules: ToolRules | undefined, call: PreparedCall, nowMs: number, match: Match): void {
  if (!rules) return;
  const { path, url } = call;
  const { everywhere, byArgument, scoped, byPath, byHost } = rules;
  const take = (rule: Rule, whole: boolean): void => {
    const fit = rule.args ? argumentFit(rule.args, call.arguments) : "every";
    if (fit === "none" || rule.expiresMs <= nowMs) return;
    match.binding.push(rule);
    if (whole && fit === "every" && rule.opens) match.opening.push(rule);
  };

  if (everywhere) for (const rule of everywhere) take(rule, !url?.private);
  for (const [name, byValue] of byArgument ?? []) {
    for (const value of new Set(valuesOf(call.arguments, name).map(loosely))) {
      for (const rule of byValue.get(value) ?? []) take(rule, !url?.private);
    }
  }
  if (call.unclear || call.placeless) {
    for (const rule of scoped ?? [])
      if (call.unclear || rule.source.grant.tool.includes(call.tool)) take(rule, !call.unclear);
    return;
  }

  // A call with both a path and a URL must fit both, where the grant names both.
  const atPath = path && byPath ? byPath.follow(foldersOf(path.real)) : [];
  for (const rule of atPath) take(rule, !url || !(url.private || rule.source.grant.hosts));
  if (path?.alias && byPath) for (const rule of byPath.follow(foldersOf(path.alias))) take(rule, false);
  if (!url || !byHost) return;
  for (const { rule, subdomains, port } of byHost.follow(labelsOf(url.host))) {
    const fit = servesPort(port, url) ? (rule.routes?.fit(url.route) ?? "every") : "none";
    if (fit === "none") continue;
    const named = !(url.private && subdomains);
    take(rule, fit === "every" && named && (!path || !rule.source.paths || atPath.includes(rule)));
  }
}

function servesPort(port: HostPattern["port"], url: UrlTarget): boolean {
  return port === undefined ? url.port === 80 || url.port === 443 : port === "*" || port === url.port;
}

/** A push onto an empty list reserves room for 17, and most of these lists never get a second rule. */
function appended(rules: Rule[] | undefined, rule: Rule): Rule[] {
  rules?.push(rule);
  return rules ?? [rule];
}
