import { HOST_SHELL, type HookCall, isBuiltin } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { isWithin } from "../policy/controls.ts";
import { realPathOrSame } from "../policy/real-path.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

/** An agent's calls as they are in a sandbox. Only the door that a hook came by can say that it is in one. */
export function placedIn(
  { ground, permission }: Sandbox,
  calls: readonly HookCall[],
  cwd: string,
): HookCall[] {
  const { writable, readable } = ground.roots;
  return calls.flatMap((call) => {
    // Wherever the agent has moved to, its commands have the mounts that the sandbox was given.
    if (call.tool === HOST_SHELL)
      return { tool: "shell", arguments: { ...call.arguments, cwd: permission.folder ?? cwd } };
    const { path } = call.arguments;
    if (!isBuiltin(call.tool) || typeof path !== "string") return call;
    // Any other path is the sandbox's own, such as its /tmp, and is not the file of that name out here.
    return isWithin([...writable, ...readable], realPathOrSame(expandPath(path, cwd))) ? call : [];
  });
}
