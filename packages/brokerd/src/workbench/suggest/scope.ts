// The narrowest scope that covers one call. Its text came from an agent, and must match itself alone.
import { homedir } from "node:os";
import { unescape as percentDecode } from "node:querystring";
import {
  CONNECT,
  HOST_SHELL,
  HostPattern,
  type JsonObject,
  PathPattern,
  RoutePattern,
  ToolPattern,
} from "@boxmaker/bxcore";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import { valuesOf } from "../../policy/argument-fit.ts";
import { type PreparedCall, pathsOf, type UrlTarget } from "../../policy/call.ts";
import { globSteps, pathPattern } from "../../policy/glob.ts";
import { isAbridged } from "../replay/logged-call.ts";

const MAX_PINNED_CHARS = 200;
const MAX_PINNED_VALUES = 8;

type Value = string | number | boolean;

export interface Scope {
  readonly paths?: string[] | undefined;
  readonly hosts?: string[] | undefined;
  readonly routes?: string[] | undefined;
  readonly args?: Record<string, Value[]> | undefined;
}

/** Nothing if no grant could say it, or only one that opens the whole home folder or any unsandboxed command. */
export function scopeOf(call: PreparedCall): Scope | undefined {
  const { tool, path, url, unclear, arguments: args } = call;
  if (unclear || ToolPattern.safeParse(tool).data !== tool || isAbridged(args)) return undefined;
  // With its command left open, the grant would open the whole machine.
  if (tool === HOST_SHELL && !pinned(args)?.command) return undefined;
  if (!path && !url) return { args: pinned(args) };
  const paths = pathsOf(call).map(({ real }) =>
    isAtOrUnder(homedir(), real) ? undefined : PathPattern.safeParse(literalGlob(real)).data,
  );
  if (!paths.every((pattern) => pattern !== undefined)) return undefined;
  const site = url && siteOf(url, tool === CONNECT ? args.path : new URL(url.href).pathname);
  return url && !site ? undefined : { paths: path && paths, ...site };
}

function siteOf({ host, port, route }: UrlTarget, pathname: unknown): Scope | undefined {
  const hosts = [`${host}:${port}`];
  const read = HostPattern.safeParse(hosts[0]).data;
  if (read?.host !== host || read.subdomains) return undefined;
  if (route.readings.length === 0 || typeof pathname !== "string") return { hosts };
  // A route is decoded before it is read as a glob, so `%2A` would be a star.
  const glob = literalGlob(percentDecode(pathname.replace(/\?.*/s, "")));
  const written = `${route.method} ${glob?.toWellFormed().replace(/[^!-~]|[%?#]/gu, encodeURIComponent)}`;
  return route.method !== "*" && RoutePattern.safeParse(written).success
    ? { hosts, routes: [written] }
    : undefined;
}

/** Reads the escaped pattern back as a grant would, since a slip in escaping would widen it. */
function literalGlob(path: string): string | undefined {
  const pattern = pathPattern(path);
  const [steps, ...others] = globSteps(pattern);
  const names = path.split("/").filter(Boolean);
  return others.length === 0 &&
    steps?.length === names.length &&
    steps.every((step, at) => step === names[at])
    ? pattern
    : undefined;
}

function isPinnable(value: unknown): value is Value {
  if (typeof value === "string") return value.length <= MAX_PINNED_CHARS && value.isWellFormed();
  return (
    typeof value === "boolean" || (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER)
  );
}

function pinned(args: JsonObject): Scope["args"] {
  const entries = Object.keys(args)
    .sort()
    .filter((name) => isPinnable(name) && name !== "__proto__")
    .map((name) => [name, valuesOf(args, name)] as const);
  return Object.fromEntries(
    entries.filter(([, values]) => values.length > 0 && values.every(isPinnable)),
  ) as Scope["args"];
}

/** One scope for several of the same shape. An argument that took many values is left open. */
export function merged(scopes: readonly Scope[]): Scope {
  const union = <Item>(pick: (scope: Scope) => Item[] | undefined): Item[] | undefined =>
    scopes.every(pick) ? [...new Set(scopes.flatMap((scope) => pick(scope) ?? []))].sort() : undefined;
  const args = Object.keys(scopes[0]?.args ?? {}).flatMap((name) => {
    const values = union(({ args = {} }) => (Object.hasOwn(args, name) ? args[name] : undefined));
    return values && (scopes.length === 1 || values.length <= MAX_PINNED_VALUES)
      ? [[name, values] as const]
      : [];
  });
  return {
    paths: union(({ paths }) => paths),
    hosts: union(({ hosts }) => hosts),
    routes: union(({ routes }) => routes),
    args: args.length > 0 ? Object.fromEntries(args) : undefined,
  };
}
