import { homedir } from "node:os";
import {
  BoxError,
  CONNECT,
  canonicalHost,
  describeIssues,
  errnoOf,
  isBuiltin,
  type Json,
  type JsonObject,
  MAX_PATH_CHARS,
  type McpServerSettings,
  type Settings,
} from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { serverOf } from "../mcp/servers.ts";
import { isPrivateHost } from "../policy/address.ts";
import type { PathTarget, PreparedCall, UrlTarget } from "../policy/call.ts";
import { isCredential } from "../policy/credentials.ts";
import { realPath } from "../policy/real-path.ts";
import { readRoute, UNSEEN_ROUTE } from "../policy/route.ts";
import { traitsOf } from "../policy/tool-traits.ts";
import { TOOLS } from "../tools/catalog.ts";
import type { Intent } from "./intent.ts";
import { couldNameFile, isFullPath, likelyFolders, pathsNamed, unwrapped } from "./mcp-paths.ts";

const MAX_URL_CHARS = 8192;
const MAX_PATHS = 256;

type Asked = Pick<Intent, "tool" | "runner" | "arguments" | "cwd" | "spelled">;

/** Checks the arguments and makes them canonical, once. Throws `invalid_arguments`. */
export function prepare(asked: Asked, settings: Settings): PreparedCall {
  return asked.runner === "broker" ? forBroker(asked, settings) : forCaller(asked);
}

/** A sandbox's connection. Throws `invalid_arguments`. */
export function connectionOf(args: JsonObject): PreparedCall {
  return {
    tool: CONNECT,
    arguments: args,
    spelled: undefined,
    path: undefined,
    url: connectionTarget(args),
    unclear: false,
  };
}

function forBroker({ tool, arguments: given, cwd, spelled }: Asked, settings: Settings): PreparedCall {
  if (!isBuiltin(tool)) {
    const server = serverOf(settings, tool);
    if (server) return forServer({ tool, runner: "broker", arguments: given, spelled }, server);
    const tools = [...Object.keys(TOOLS), "and as server.tool those of each [[mcp]] server in brokerd.toml"];
    throw invalid(`the broker has no such tool; it runs ${tools.join(", ")}`);
  }
  if (tool === "consult" && !settings.consult) {
    throw invalid("consult is not configured; see docs/runbook.md#consult-not-configured");
  }
  const checked = TOOLS[tool].schema.safeParse(given);
  if (!checked.success) throw invalid(describeIssues(checked.error));
  const args = checked.data;
  const { scope } = traitsOf(tool);
  if (tool === "shell") {
    const path = startingFolder(args, cwd);
    const canonical = { ...args, ...(path && { cwd: path.real }) };
    return { tool, arguments: canonical, sent: given, spelled, path, url: undefined, unclear: false };
  }
  const path = scope === "paths" ? pathTarget(args.path, cwd) : undefined;
  const url = scope === "hosts" ? urlTarget(args.url) : undefined;
  const canonical = { ...args, ...(path && { path: path.real }), ...(url && { url: url.href }) };
  return { tool, arguments: canonical, sent: given, spelled, path, url, unclear: false };
}

/** The caller's arguments may be anything and are not rewritten. Its `path` and `url` are still judged. */
function forCaller({ tool, arguments: args, cwd, spelled }: Asked): PreparedCall {
  const { scope } = traitsOf(tool);
  let unclear = false;
  function read<Target>(wanted: boolean, make: () => Target): Target | undefined {
    try {
      return wanted ? make() : undefined;
    } catch (error) {
      if (!(error instanceof BoxError)) throw error;
      unclear = true;
      return undefined;
    }
  }
  if (tool === "shell" || tool === CONNECT) {
    const path = read(tool === "shell", () => startingFolder(args, cwd));
    const url = read(tool === CONNECT, () => connectionTarget(args));
    return { tool, arguments: args, spelled, path, url, unclear };
  }
  const path = read(scope === "paths" || (scope === "either" && "path" in args), () =>
    pathTarget(args.path, cwd),
  );
  const method = typeof args.method === "string" ? args.method.toUpperCase() : "GET";
  const url = read(scope === "hosts" || (scope === "either" && "url" in args), () =>
    urlTarget(args.url, method),
  );
  if (path) refuseTwoMeanings(args.path as string, cwd, path);
  // Parsers disagree on where the host of such a URL ends.
  if (url && /[\\\s]/.test((args.url as string).replace(/^(\w+:\/\/[^/?#]*)[/?#].*/s, "$1"))) unclear = true;
  return { tool, arguments: args, spelled, path, url, unclear };
}

/** Nothing is rewritten. A path that is not full is unclear, and is also judged wherever the server might take it. */
function forServer(asked: Asked, server: McpServerSettings): PreparedCall {
  const { tool, arguments: args, spelled } = asked;
  const named = pathsNamed(args);
  if (named.length > MAX_PATHS) throw invalid(`a call may name at most ${MAX_PATHS} paths`);
  const [path, ...others] = named.flatMap((given) => {
    if (typeof given !== "string" || given === "") return [];
    const spellings = [...new Set([given, unwrapped(given) || given])];
    // What is too long for a file's name, such as a program's `source`, is none.
    if (!spellings.some(isFullPath) && !couldNameFile(given)) return [];
    return spellings.flatMap((spelling) =>
      (isFullPath(spelling) ? ["/"] : likelyFolders(server)).map((folder) => {
        const target = pathTarget(spelling, folder);
        refuseTwoMeanings(spelling, folder, target);
        return target;
      }),
    );
  });
  const { url, unclear } = forCaller({ ...asked, arguments: "url" in args ? { url: args.url as Json } : {} });
  return {
    tool,
    arguments: args,
    spelled,
    path,
    url,
    unclear: unclear || !named.every(isFullPath),
    served: { others },
  };
}

function startingFolder(args: JsonObject, cwd: string | undefined): PathTarget | undefined {
  const given = args.cwd ?? cwd;
  return given === undefined ? undefined : { ...pathTarget(given, cwd), credential: false };
}

/** Without a method and a path, any request might pass through it. */
function connectionTarget({ host, port, method, path }: JsonObject): UrlTarget {
  if (typeof host !== "string" || !/^[^\s/\\?#@]+$/.test(host) || !Number.isInteger(port))
    throw invalid("a connection needs a host and a port");
  const seen = typeof method === "string" && typeof path === "string" && path.startsWith("/");
  const origin = `${port === 443 ? "https" : "http"}://${host}:${port}`;
  const url = seen ? urlTarget(origin + path, method.toUpperCase()) : urlTarget(origin);
  return { ...url, href: `${url.host}:${url.port}`, route: seen ? url.route : UNSEEN_ROUTE };
}

function pathTarget(given: Json | undefined, cwd: string | undefined): PathTarget {
  if (typeof given !== "string" || given === "") throw invalid("path: must be a file or folder name");
  if (given.length > MAX_PATH_CHARS) throw invalid(`path: is longer than ${MAX_PATH_CHARS} characters`);
  if (given.includes("\0") || !given.isWellFormed()) throw invalid("path: holds a NUL or broken Unicode");
  if (cwd === undefined && !/^(\/|~(\/|$))/.test(given))
    throw invalid("path: is relative, and the call has no cwd");
  const asked = expandPath(given, cwd ?? "/");
  const real = resolved(asked);
  const alias = real === asked ? undefined : asked;
  return { real, alias, credential: isCredential(real) || (alias !== undefined && isCredential(alias)) };
}

function resolved(path: string): string {
  try {
    return realPath(path);
  } catch (error) {
    throw invalid(`path: cannot be resolved (${errnoOf(error) ?? '".." follows a missing folder'})`);
  }
}

/** After a link, `..` leads one way for the kernel and another for a program that tidies paths first. */
function refuseTwoMeanings(given: string, cwd: string | undefined, { real }: PathTarget): void {
  if (!given.split("/").includes("..")) return;
  const full = given.replace(/^~(?=\/)/, homedir);
  if (resolved(full.startsWith("/") ? full : `${cwd}/${full}`) !== real) {
    throw invalid('path: has ".." after a link, which can mean two files; give it without ".."');
  }
}

function urlTarget(given: Json | undefined, method: string = "GET"): UrlTarget {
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

function invalid(why: string): BoxError {
  return new BoxError("invalid_arguments", why);
}
