// The file or address that an argument names, in canonical form. Each throws `invalid_arguments`.
import { homedir } from "node:os";
import {
  BoxError,
  canonicalHost,
  errnoOf,
  type Json,
  type JsonObject,
  MAX_PATH_CHARS,
} from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { isPrivateHost } from "../policy/address.ts";
import type { PathTarget, UrlTarget } from "../policy/call.ts";
import { isCredential } from "../policy/credentials.ts";
import { isLink, realPath } from "../policy/real-path.ts";
import { readRoute, UNSEEN_ROUTE } from "../policy/route.ts";
import { isLinkedCredential, isLinkedToRunLater } from "../policy/second-names.ts";

const MAX_URL_CHARS = 8192;

export function startingFolder(args: JsonObject, cwd: string | undefined): PathTarget | undefined {
  const given = args.cwd ?? cwd;
  return given === undefined ? undefined : { ...pathTarget(given, cwd), credential: false };
}

/** Without a method and a path, any request might pass through it. */
export function connectionTarget({ host, port, method, path }: JsonObject): UrlTarget {
  if (typeof host !== "string" || !/^[^\s/\\?#@]+$/.test(host) || !Number.isInteger(port))
    throw invalid("a connection needs a host and a port");
  const seen = typeof method === "string" && typeof path === "string" && path.startsWith("/");
  const origin = `${port === 443 ? "https" : "http"}://${host}:${port}`;
  const url = seen ? urlTarget(origin + path, method.toUpperCase()) : urlTarget(origin);
  return { ...url, href: `${url.host}:${url.port}`, route: seen ? url.route : UNSEEN_ROUTE };
}

export function pathTarget(given: Json | undefined, cwd: string | undefined): PathTarget {
  if (typeof given !== "string" || given === "") throw invalid("path: must be a file or folder name");
  if (given.length > MAX_PATH_CHARS) throw invalid(`path: is longer than ${MAX_PATH_CHARS} characters`);
  if (given.includes("\0") || !given.isWellFormed()) throw invalid("path: holds a NUL or broken Unicode");
  if (cwd === undefined && !/^(\/|~(\/|$))/.test(given))
    throw invalid("path: is relative, and the call has no cwd");
  const asked = expandPath(given, cwd ?? "/");
  const real = resolved(asked);
  const alias = real === asked ? undefined : asked;
  const named = isCredential(real) || (alias !== undefined && isCredential(alias));
  return { real, alias, credential: named || isLinkedCredential(real), runsLater: isLinkedToRunLater(real) };
}

function resolved(path: string): string {
  try {
    return realPath(path);
  } catch (error) {
    throw invalid(`path: cannot be resolved (${errnoOf(error) ?? '".." follows a missing folder'})`);
  }
}

/** After a link, `..` leads one way for the kernel and another for a program that tidies paths first. */
export function refuseTwoMeanings(given: string, cwd: string | undefined, { real }: PathTarget): void {
  if (!given.split("/").includes("..")) return;
  const full = given.replace(/^~(?=\/)/, homedir);
  const kernels = resolved(withoutDetours(full.startsWith("/") ? full : `${cwd}/${full}`));
  if (kernels !== real) {
    throw invalid('path: has ".." after a link, which can mean two files; give it without ".."');
  }
}

/** Drops each `name/..` where the name is no link, there or not, so that the answer tells of no folder. */
function withoutDetours(path: string): string {
  let kept = "";
  for (const name of path.split("/")) {
    if (name === "" || name === ".") continue;
    const backs = name === ".." && !kept.endsWith("/..") && !isLink(kept || "/");
    kept = backs ? kept.slice(0, Math.max(0, kept.lastIndexOf("/"))) : `${kept}/${name}`;
  }
  return kept || "/";
}

export function urlTarget(given: Json | undefined, method: string = "GET"): UrlTarget {
  if (typeof given === "string" && given.length > MAX_URL_CHARS) {
    throw invalid(`url: is longer than ${MAX_URL_CHARS} characters`);
  }
  const url = typeof given === "string" ? URL.parse(given) : null;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw invalid("url: must be a full http or https URL");
  if (url.username || url.password) throw invalid("url: must not hold a user name or password");
  const host = canonicalHost(url);
  if (host !== url.hostname) url.hostname = host;
  if (host === "" || host.startsWith(".") || host.includes(".."))
    throw invalid("url: has an empty part in its host");
  if (url.href.includes("#")) url.hash = "";
  return {
    href: url.href,
    host: url.hostname,
    port: Number(url.port || (url.protocol === "https:" ? 443 : 80)),
    private: isPrivateHost(url.hostname),
    route: readRoute(method, url.pathname),
  };
}

export function invalid(why: string): BoxError {
  return new BoxError("invalid_arguments", why);
}
