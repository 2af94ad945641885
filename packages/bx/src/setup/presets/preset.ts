import { pathPattern } from "@boxmaker/brokerd/person";
import { type Class, HostPattern, RoutePattern } from "@boxmaker/bxcore";

/** A place that a sandbox may reach without asking. */
export interface Preset {
  readonly kind: "registry" | "remote" | "model";
  readonly url: URL;
  readonly routes: readonly string[];
  /** The routes that wait for a person. */
  readonly asking?: readonly string[];
  /** Where it was found, for the person. */
  readonly source: string;
  /** `project`: in a file that an agent or a stranger may have written. `default`: set nowhere. */
  readonly namedBy: "person" | "project" | "default";
  readonly maxTaint?: Class | undefined;
  /** The private addresses that its name resolves to. */
  readonly addresses?: readonly string[];
}

/** A URL's path as the start of a route, in which nothing is a wildcard. */
export function routeBase(path: string): string {
  const escaped = path
    .replace(/\/+$/, "")
    .replace(/%(2a|3f|5b|5c|5d|7b|7d)/gi, (code) => decodeURIComponent(code));
  return pathPattern(escaped).replaceAll("?", "%3F");
}

/** Whether a grant can name it, and would name nothing more. A URL's host may be `*`. */
export function isNameable({ url, routes, asking = [] }: Preset): boolean {
  return (
    HostPattern.safeParse(url.host).data?.subdomains === false &&
    [...routes, ...asking].every((route) => RoutePattern.safeParse(route).success)
  );
}
