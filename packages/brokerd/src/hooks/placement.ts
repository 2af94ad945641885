import { readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { HOST_SHELL, type HookCall, isBuiltin, MAX_PATH_CHARS } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { isWithin } from "../policy/controls.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

const MAX_LINKS = 40;

/** An agent's calls as they are in a sandbox. Only the door that a hook came by can say that it is in one. */
export function placedIn(
  { ground, permission }: Sandbox,
  calls: readonly HookCall[],
  cwd: string,
): HookCall[] {
  const roots = [...ground.roots.writable, ...ground.roots.readable];
  return calls.flatMap((call) => {
    // Wherever the agent has moved to, its commands have the mounts that the sandbox was given.
    if (call.tool === HOST_SHELL || call.tool === "shell")
      return { tool: "shell", arguments: { ...call.arguments, cwd: permission.folder ?? cwd } };
    const { path } = call.arguments;
    if (typeof path !== "string") return call;
    // Too long to be a path, which its decision will say.
    if (path.length > MAX_PATH_CHARS) return call;
    const { real, climbs } = followedInside(roots, expandPath(path, cwd));
    // Any other path is the sandbox's own, such as its /tmp, and is not the file of that name out here.
    if (isBuiltin(call.tool) && !isWithin(roots, real)) return [];
    // Resolved out here, `hidden/..` would tell whether that folder exists.
    const isPlain = !climbs && !path.split("/").includes("..");
    return isPlain ? call : { ...call, arguments: { ...call.arguments, path: real } };
  });
}

/** Where a full path leads, with no look at anything outside the roots, and whether a link held a `..`. */
function followedInside(roots: readonly string[], path: string): { real: string; climbs: boolean } {
  const steps = path.split("/").reverse();
  let real = "/";
  let climbs = false;
  let links = 0;
  for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
    climbs ||= step === "..";
    real = join(real, step);
    const target = links < MAX_LINKS && isWithin(roots, real) ? targetOf(real) : undefined;
    if (target === undefined) continue;
    links += 1;
    real = target.startsWith("/") ? "/" : dirname(real);
    steps.push(...target.split("/").reverse());
  }
  return { real, climbs };
}

function targetOf(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    // It is no link.
    return undefined;
  }
}
