import { CONNECT, describeIssues, isBuiltin, type JsonObject, type Settings } from "@boxmaker/bxcore";
import { serverOf } from "../mcp/servers.ts";
import type { PreparedCall } from "../policy/call.ts";
import { traitsOf } from "../policy/tool-traits.ts";
import { TOOLS } from "../tools/catalog.ts";
import { forCaller } from "./for-caller.ts";
import { forServer } from "./for-server.ts";
import type { Asked } from "./intent.ts";
import { connectionTarget, invalid, pathTarget, startingFolder, urlTarget } from "./targets.ts";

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
