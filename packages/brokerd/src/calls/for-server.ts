import type { Json, McpServerSettings } from "@boxmaker/bxcore";
import type { PathTarget, PreparedCall } from "../policy/call.ts";
import { equivalentPath } from "./equivalent-path.ts";
import { forCaller } from "./for-caller.ts";
import type { Asked } from "./intent.ts";
import { couldNameFile, isFullPath, likelyFolders, pathsNamed, unwrapped } from "./mcp-paths.ts";
import { invalid, pathTarget, refuseTwoMeanings } from "./targets.ts";

const MAX_PATHS = 256;

/** Nothing is rewritten. A path that is not full is unclear, and is also judged wherever the server might take it. */
export function forServer(asked: Asked, server: McpServerSettings | undefined): PreparedCall {
  const { tool, arguments: args, spelled } = asked;
  const named = pathsNamed(args);
  if (named.length > MAX_PATHS) throw invalid(`a call may name at most ${MAX_PATHS} paths`);
  const [path, ...others] = named.flatMap((given) => meaningsOf(given, server));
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

export function meaningsOf(given: Json | undefined, server: McpServerSettings | undefined): PathTarget[] {
  if (typeof given !== "string" || given === "") return [];
  const spellings = [...new Set([given, unwrapped(given) || given])];
  // What is too long for a file's name, such as a program's `source`, is none.
  if (!spellings.some(isFullPath) && !couldNameFile(given)) return [];
  return spellings.flatMap((spelling) =>
    (isFullPath(spelling) ? ["/"] : likelyFolders(server)).flatMap((folder) => {
      const target = pathTarget(spelling, folder);
      refuseTwoMeanings(spelling, folder, target);
      const asked = target.alias ?? target.real;
      const twin = equivalentPath(asked);
      return twin === asked ? [target] : [target, pathTarget(twin, folder)];
    }),
  );
}
