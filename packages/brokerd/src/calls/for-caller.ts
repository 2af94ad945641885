import { BoxError, CONNECT } from "@boxmaker/bxcore";
import type { PreparedCall } from "../policy/call.ts";
import { traitsOf } from "../policy/tool-traits.ts";
import type { Asked } from "./intent.ts";
import { connectionTarget, pathTarget, refuseTwoMeanings, startingFolder, urlTarget } from "./targets.ts";

/** The caller's arguments may be anything and are not rewritten. Its `path` and `url` are still judged. */
export function forCaller({ tool, arguments: args, cwd, spelled }: Asked): PreparedCall {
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
