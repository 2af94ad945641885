// Whether one scope reaches anything that another does not. Only a machine can resolve links and names.
import { isIP } from "node:net";
import { type Grant, type HostPattern, type RoutePattern, spellHost } from "@boxmaker/bxcore";

export type Answer = "yes" | "maybe" | "no";

/** Lists are compared each item with each. Past this many pairs, only equal items are matched. */
const MAX_PAIRS = 10_000;
const ANY_PUBLIC_HOST: HostPattern = { host: "", subdomains: true };
const GLOB = /[*?[{\\]/;

/** Whether `these` reach beyond `those`. An absent list reaches everything. */
function beyond<Item>(
  spell: (item: Item) => string,
  covers: (wide: Item, item: Item) => Answer,
): (these: readonly Item[] | undefined, those: readonly Item[] | undefined) => Answer {
  return (these, those) => {
    if (!those) return "no";
    if (!these) return "yes";
    const known = new Set(those.map(spell));
    const fresh = these.filter((item) => !known.has(spell(item)));
    if (fresh.length * those.length > MAX_PAIRS) return "maybe";
    const open = fresh
      .map((item) => those.map((wide) => covers(wide, item)))
      .filter((answers) => !answers.includes("yes"));
    if (open.length === 0) return "no";
    return open.every((answers) => answers.includes("maybe")) ? "maybe" : "yes";
  };
}

export function toolCovers(wide: string, tool: string): boolean {
  return wide === tool || (wide.endsWith(".*") && tool.startsWith(wide.slice(0, -1)));
}

export function nameCovers(wide: HostPattern, { host, subdomains }: HostPattern): boolean {
  if (wide.host === host) return wide.subdomains === subdomains;
  return wide.subdomains && (wide.host === "" || host.endsWith(`.${wide.host}`));
}

function hostCovers(wide: HostPattern, one: HostPattern): Answer {
  const usual = wide.port === undefined && (one.port === 80 || one.port === 443);
  if (!nameCovers(wide, one) || !(wide.port === "*" || wide.port === one.port || usual)) return "no";
  // No wildcard covers a private address or a local name.
  const mayBePrivate = isIP(one.host) !== 0 || /^\[|(^|\.)localhost$/.test(one.host);
  return wide.host !== one.host && mayBePrivate ? "maybe" : "yes";
}

/** Never "yes": a folder under a granted one may be a link that leads out of it. */
function pathCovers(wide: string, path: string): Answer {
  const [stem = ""] = wide.split(GLOB);
  return path.startsWith(GLOB.test(wide) ? stem : `${stem.replace(/\/$/, "")}/`) || wide === "/"
    ? "maybe"
    : "no";
}

function routeCovers(wide: RoutePattern, { method, path }: RoutePattern): Answer {
  if (wide.method !== "*" && wide.method !== method) return "no";
  if (wide.path === path) return "yes";
  const [stem = ""] = wide.path.split(GLOB);
  if (stem === wide.path || !path.startsWith(stem)) return "no";
  return wide.path === `${stem}**` && stem.endsWith("/") ? "yes" : "maybe";
}

export const spellRoute = ({ method, path }: RoutePattern): string => `${method} ${path}`;

export const toolsBeyond = beyond<string>(String, (wide, tool) => (toolCovers(wide, tool) ? "yes" : "no"));
const pathsBeyond = beyond(String, pathCovers);
const hostsBeyond = beyond(spellHost, hostCovers);
const routesBeyond = beyond(spellRoute, routeCovers);

function argsBeyond(these: Grant["args"] = {}, those: Grant["args"] = {}): Answer {
  const allowed = new Map(Object.entries(these));
  const looser = Object.entries(those).some(([name, values]) => {
    const known = new Set(values);
    return allowed.get(name)?.some((value) => !known.has(value)) ?? true;
  });
  return looser ? "yes" : "no";
}

const endOf = ({ expires }: Grant): number => expires?.getTime() ?? Number.POSITIVE_INFINITY;

/** For each key that says which calls a grant matches: whether `one` matches any that `other` does not. */
export const REACHES: Record<string, (one: Grant, other: Grant) => Answer> = {
  tool: (one, other) => toolsBeyond(one.tool, other.tool),
  paths: (one, other) => pathsBeyond(one.paths, other.paths),
  hosts: (one, other) => hostsBeyond(one.hosts, other.hosts ?? (one.hosts && [ANY_PUBLIC_HOST])),
  routes: (one, other) => routesBeyond(one.routes, other.routes),
  args: (one, other) => argsBeyond(one.args, other.args),
  expires: (one, other) => (endOf(one) > endOf(other) ? "yes" : "no"),
};
