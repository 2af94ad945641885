// The patterns that say where a grant applies: paths, hosts and routes.
import { z } from "zod";
import { expecting } from "./written.ts";

const MAX_PATTERN_CHARS = 1024;
/** Each `*` in one segment multiplies the work of a failed match. */
const MAX_STARS_IN_SEGMENT = 3;
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "*"];

export interface HostPattern {
  /** Lower-case punycode, or an address as a URL writes it. Empty for `*`. */
  readonly host: string;
  /** Whether it stands for the names under `host` rather than for `host`. */
  readonly subdomains: boolean;
  /** Absent: 80 and 443. */
  readonly port?: number | "*";
}

export interface RoutePattern {
  readonly method: string;
  readonly path: string;
}

/** A string that `read` turns into a pattern, or refuses by calling `wrong` with the fix. */
function pattern<Pattern>(
  example: string,
  read: (text: string, wrong: (fix: string) => never) => Pattern,
): z.ZodType<Pattern> {
  return z
    .string(expecting(`text in quotes, such as "${example}"`))
    .max(MAX_PATTERN_CHARS, `is longer than ${MAX_PATTERN_CHARS} characters`)
    .transform((text, context) =>
      read(text, (fix) => {
        context.addIssue({ code: "custom", message: `${JSON.stringify(text)} ${fix}` });
        return z.NEVER;
      }),
    );
}

function globFault(glob: string): string | undefined {
  if (glob !== glob.trim()) return "has a space at one end; remove it";
  if (/\p{Cc}/u.test(glob)) return "holds a control character; write folders with / between them";
  if (/(^|[/{,])\.\.([/},]|$)/.test(glob)) return 'holds ".."; write the full path';
  if (glob.split("/").some((segment) => (segment.match(/\*+/g)?.length ?? 0) > MAX_STARS_IN_SEGMENT)) {
    return `has more than ${MAX_STARS_IN_SEGMENT} "*" in one name; split it into several patterns`;
  }
  return undefined;
}

export const PathPattern = pattern("~/code/shop", (text, wrong) => {
  const fault = globFault(text);
  if (fault) return wrong(fault);
  return /^(\/|~(\/|$)|\*\*(\/|$))/.test(text)
    ? text
    : wrong('is not a full path; start it with "/" or "~/", or with "**/" for any folder');
});

/** A host as a URL spells it, without trailing dots. */
export function canonicalHost(url: URL): string {
  return url.hostname.replace(/(?<!\.)\.+$/, "");
}

/** A pattern as a person would write it. */
export function spellHost({ host, subdomains, port }: HostPattern): string {
  const name = subdomains ? ["*", host].filter(Boolean).join(".") : host;
  return port === undefined ? name : `${name}:${port}`;
}

export const HostPattern = pattern<HostPattern>("docs.example.com", (text, wrong) => {
  const parts = /^(\*$|\*\.|\*(?=:))?(\[[\da-f:.]+\]|[^\s/\\:@*?#%,]*)(?::(\d{1,5}|\*))?$/i.exec(text.trim());
  if (!parts) {
    return text.includes("/")
      ? wrong('is not a host; leave out the scheme and put any path in routes, as in "docs.example.com"')
      : wrong('is not a host; write "example.com", "*.example.com", "example.com:8080" or "[::1]:8080"');
  }
  const [, star, name = "", digits] = parts;
  const port = digits === undefined || digits === "*" ? digits : Number(digits);
  if (typeof port === "number" && (port < 1 || port > 65_535)) return wrong("has a port outside 1 to 65535");
  if (star === "*") return { host: "", subdomains: true, port };
  const url = URL.parse(`http://${name}`);
  const host = url && canonicalHost(url);
  if (!host || host.includes("*") || host.split(".").includes("")) {
    return wrong('is not a host name or address; for the names under a domain write "*.example.com"');
  }
  if (star && /^(\[|[\d.]+$)/.test(host)) return wrong('puts "*." before an address; name the address alone');
  return { host, subdomains: star !== undefined, port };
});

export const RoutePattern = pattern<RoutePattern>("GET /docs/**", (text, wrong) => {
  const [, verb = "", path = ""] = /^\s*(\S+)\s+(\/\S*)\s*$/.exec(text) ?? [];
  const method = verb.toUpperCase();
  if (!METHODS.includes(method))
    return wrong('is not a route; write a method and a path, as in "GET /docs/**"');
  if (/[?#]/.test(path)) return wrong("holds a query or fragment; a route matches the path alone");
  const fault = globFault(path);
  return fault ? wrong(fault) : { method, path };
});
