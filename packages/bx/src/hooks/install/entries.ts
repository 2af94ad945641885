import { createRequire } from "node:module";
import type { JsonObject } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { shellWords } from "../../run/shell-words.ts";
import { NODE_VARIABLES } from "../../services/node-variables.ts";
import { AGENTS } from "../agents/index.ts";
import { AGENT_LIMIT_S, DEFAULT_WAIT_S, type HookInvocation } from "../options.ts";

/** Makes a crash or a missing Node a block too. Codex heeds that status only with some words beside it. */
export const OR_BLOCK = " || /bin/sh -c 'echo Blocked by Boxmaker. >&2; exit 2'";

export function isOurCommand(command: unknown): boolean {
  return typeof command === "string" && command.endsWith(OR_BLOCK);
}

/** For each of the agent's events, the group that calls us. Full paths, since a project can change PATH. */
export function entriesFor(
  { agent, waitS }: HookInvocation,
  home: Home,
  mayRunInside: boolean = false,
): Record<string, JsonObject> {
  // A project can set the agent's variables, and these would load its code or name another broker.
  const dropped = [...NODE_VARIABLES, ...(mayRunInside ? [] : ["BX_URL"])];
  const env = ["/usr/bin/env", ...dropped.flatMap((name) => ["-u", name])];
  const bx = [process.execPath, createRequire(import.meta.url).resolve("#cli")];
  const wait = waitS === DEFAULT_WAIT_S ? [] : ["--wait", `${waitS}`];
  const hook = {
    type: "command",
    command: shellWords([...env, `BX_HOME=${home.root}`, ...bx, "hook", agent, ...wait]) + OR_BLOCK,
    timeout: agent === "gemini" ? AGENT_LIMIT_S * 1000 : AGENT_LIMIT_S,
    ...(agent === "claude" && { onFailure: "block" }),
  };
  return Object.fromEntries(Object.keys(AGENTS[agent].events).map((event) => [event, { hooks: [hook] }]));
}
