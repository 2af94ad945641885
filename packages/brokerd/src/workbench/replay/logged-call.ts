// A call as far as the log holds it.
import { BoxError, type DecisionEvent, isBuiltin, type Json, type Settings } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { forServer } from "../../calls/for-server.ts";
import { prepare } from "../../calls/prepare.ts";
import { serverOf } from "../../mcp/servers.ts";
import type { PreparedCall } from "../../policy/call.ts";
import { isCredential } from "../../policy/credentials.ts";

/** Its path is the one that was judged then, wherever links lead today. */
export function loggedCall(event: DecisionEvent, settings: Settings): PreparedCall {
  const call = atLoggedPath(event);
  if (event.runner !== "broker" || isBuiltin(event.tool) || isAbridged(event.arguments)) return call;
  try {
    // The log names only the first of the paths in a call to an MCP server, so the others are found again.
    const found = forServer(event, serverOf(settings, event.tool));
    return { ...found, path: call.path ?? found.path };
  } catch (error) {
    if (!(error instanceof BoxError)) throw error;
    // One of them cannot be resolved today.
    return { ...call, served: { others: [] } };
  }
}

function atLoggedPath({ tool, arguments: args, spelled, target }: DecisionEvent): PreparedCall {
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
