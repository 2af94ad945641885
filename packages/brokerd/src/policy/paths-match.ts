import { type PathTarget, type PreparedCall, pathsOf } from "./call.ts";
import { type Controls, isProtected, isWithin } from "./controls.ts";
import type { Index, Match } from "./grant-index.ts";
import type { Rule } from "./rule.ts";
import { traitsOf } from "./tool-traits.ts";

/** Law 9. A folder that is moved takes along whatever is sealed under it. */
export function namesProtected(controls: Controls, call: PreparedCall): boolean {
  const { mayWrite } = traitsOf(call.tool);
  const holdsSealed = ({ real }: PathTarget): boolean =>
    real === "/" || controls.sealed.some((sealed) => isWithin([real], sealed));
  const moves = call.served !== undefined && "source" in call.arguments;
  return pathsOf(call).some((path) => isProtected(controls, path, mayWrite) || (moves && holdsSealed(path)));
}

/**
 * An MCP server's call may name several paths. A grant opens it only if it covers them all, and binds it if it
 * covers any. What the grants say of reading a path binds it too, as it does the broker's own file tools.
 */
export function matchCall(index: Index, call: PreparedCall, nowMs: number): Match {
  const paths = call.served ? pathsOf(call) : [];
  if (paths.length === 0) return index.match(call, nowMs);
  const matches = paths.map((path) => index.match({ ...call, path }, nowMs));
  const reading = paths.flatMap((path) => {
    const read = { ...call, tool: "read_file", path, url: undefined, unclear: false };
    return index.match(read, nowMs).binding.filter(({ source }) => source.paths);
  });
  const common = (rulesIn: (match: Match) => Rule[] | undefined): Rule[] =>
    matches
      .map((match) => rulesIn(match) ?? [])
      .reduce((all, rules) => all.filter((rule) => rules.includes(rule)));
  const sides = matches[0]?.sides && {
    local: common(({ sides }) => sides?.local),
    team: common(({ sides }) => sides?.team),
  };
  return {
    binding: [...new Set([...matches.flatMap(({ binding }) => binding), ...reading])],
    opening: common(({ opening }) => opening),
    ...(sides && { sides }),
  };
}
