// A call as far as the log holds it.
import { BoxError, type DecisionEvent, isBuiltin, type Json, type Settings } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { prepare } from "../../calls/prepare.ts";
import type { PreparedCall } from "../../policy/call.ts";
import { isCredential } from "../../policy/credentials.ts";

/** Its path is the one that was judged then, wherever links lead today. */
export function loggedCall(event: DecisionEvent, settings: Settings): PreparedCall {
  const { tool, runner, arguments: args, spelled, target } = event;
  try {
    // The log names only the first of the paths in a call to an MCP server, so they are all found again.
    if (runner === "broker" && !isBuiltin(tool) && !isAbridged(args)) return prepare(event, settings);
  } catch (error) {
    // Its server has left the settings, so it is read as any caller's.
    if (!(error instanceof BoxError)) throw error;
  }
  const key = tool === "shell" ? "cwd" : "path";
  const given = args[key];
  const real = [target, given].find(
    (path): path is string => typeof path === "string" && path.startsWith("/"),
  );
  // Any folder shows whether the tool has a path. The arguments were checked when the call was made.
  const found = {
    ...(real && { [key]: "/" }),
    ...(target?.startsWith("http") && typeof args.url !== "string" && { url: target }),
  };
  const call = prepare({ tool, runner: "caller", arguments: { ...args, ...found }, spelled }, {});
  if (!call.path || real === undefined) return { ...call, arguments: args };
  const asked = target && typeof given === "string" && /^[/~]/.test(given) ? expandPath(given, "/") : real;
  const alias = asked === real ? undefined : asked;
  const credential = tool !== "shell" && (isCredential(real) || (alias !== undefined && isCredential(alias)));
  return { ...call, arguments: args, path: { real, alias, credential } };
}

/** Whether the log holds this value, or these arguments, only by size and hash. */
export function isAbridged(value: Json | undefined): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    "sha256" in value &&
    Object.keys(value).join() === "bytes,sha256"
  );
}

export function placeOf({ path, url }: PreparedCall): string | undefined {
  return path?.real ?? url?.href;
}
