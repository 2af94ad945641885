// Calls that stand for all that a grant covers: each wildcard takes a value that only another wildcard matches.
import type { Grant, JsonObject } from "@boxmaker/bxcore";
import { isPrivateHost } from "../../policy/address.ts";
import type { PathTarget, PreparedCall, UrlTarget } from "../../policy/call.ts";
import { globSteps } from "../../policy/glob.ts";
import { ANY_DEPTH, type Step } from "../../policy/pattern-tree.ts";
import type { LoadedGrant } from "../../policy/rule.ts";
import { traitsOf } from "../../policy/tool-traits.ts";

const ANY = "\u0001any\u0001";
const ANY_PORT = 0;
const MAX_ARGUMENT_CHOICES = 64;

export function* probesOf({ grant, paths }: LoadedGrant, pattern: string): Generator<PreparedCall> {
  const { scope } = traitsOf(pattern);
  const tool = pattern.replace(/\*$/, ANY);
  const atPaths =
    scope === "paths" || (scope === "either" && paths)
      ? (paths ?? [[ANY_DEPTH]]).flatMap(spellingsOf).map(pathOf)
      : [undefined];
  const atUrls = scope === "hosts" || (scope === "either" && grant.hosts) ? urlsOf(grant, tool) : [undefined];
  for (const args of choicesOf(grant))
    for (const path of atPaths)
      for (const url of atUrls)
        yield { tool, arguments: args, spelled: undefined, path, url, unclear: false };
}

/** With `**` as no folder, and as several. */
function spellingsOf(steps: readonly Step[]): string[][] {
  const spelled = (deep: string[]): string[] =>
    steps.flatMap((step) =>
      step === ANY_DEPTH ? deep : typeof step === "string" ? step : step.source.replaceAll("*", ANY),
    );
  return steps.includes(ANY_DEPTH) ? [spelled([ANY, ANY, ANY]), spelled([])] : [spelled([])];
}

function pathOf(names: string[]): PathTarget {
  return { real: `/${names.join("/")}`, alias: undefined, credential: false };
}

function urlsOf(
  { hosts = [{ host: "", subdomains: true }], routes = [{ method: "*", path: "/**" }] }: Grant,
  tool: string,
): UrlTarget[] {
  const requests = routes.flatMap(({ method, path }) =>
    globSteps(path)
      .flatMap(spellingsOf)
      .map((reading) => ({
        method: method !== "*" ? method : tool === "fetch" ? "GET" : ANY,
        readings: [reading],
      })),
  );
  return hosts.flatMap(({ host: name, subdomains, port }) => {
    const host = subdomains ? [ANY, name].filter(Boolean).join(".") : name;
    const ports = port === undefined ? [443, 80] : port === "*" ? [443, ANY_PORT] : [port];
    return ports.flatMap((port) =>
      requests.map((route) => ({ href: host, host, port, private: isPrivateHost(host), route })),
    );
  });
}

/** Past the limit, an argument holds all its values at once, as a list. */
function choicesOf({ args = {} }: Grant): JsonObject[] {
  let choices: JsonObject[] = [{}];
  for (const [name, values] of Object.entries(args)) {
    const some = choices.length * values.length > MAX_ARGUMENT_CHOICES ? [values] : values;
    choices = choices.flatMap((choice) => some.map((value) => ({ ...choice, [name]: value })));
  }
  return choices;
}
