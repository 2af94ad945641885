import { type Class, isAbove, join, type Label, labelOf, type State } from "@boxmaker/bxcore";
import type { CallOf } from "../ledger/ledger.ts";
import type { PreparedCall } from "../policy/call.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { LoadedGrant, Rule } from "../policy/rule.ts";
import { writableRoots } from "./view/mounts.ts";
import { readableRoots } from "./view/readable.ts";

export interface Roots {
  readonly writable: readonly string[];
  readonly readable: readonly string[];
}

/** What an allowed call of `shell` gives its sandbox. */
export interface Permission {
  readonly cause: CallOf;
  readonly command: string;
  readonly policy: LoadedPolicy;
  readonly roots: Roots;
  /** How many paths that may be read there was no room for. */
  readonly unmounted?: number;
  /** Files above it are masked. */
  readonly class: Class;
  /** The grants' label and the session's own, since the command may spell anything that the session has read. */
  readonly label: Label;
  readonly folder: string | undefined;
  /** Names a home that no other owner's sandbox shares. */
  readonly owner?: string;
}

interface Allowed {
  readonly cause: CallOf;
  readonly policy: LoadedPolicy;
  readonly call: PreparedCall;
  readonly state: State;
  readonly label: Label;
}

export async function permissionOf({
  cause,
  policy,
  call,
  state,
  label: granted,
}: Allowed): Promise<Permission> {
  const label = join(granted, labelOf(state));
  const nowMs = Date.now();
  const { opening, sides } = policy.index.match(call, nowMs);
  const folder = call.path?.real;
  const writable = writableRoots(policy, servingGrants(opening, state), folder ?? "/");
  const { readable, unmounted } = await readableRoots(policy, writable, label.class, nowMs);
  let roots: Roots = { writable, readable };
  if (sides) {
    // A local grant may list more than the team's does.
    const bounds = servingGrants(sides.team, state);
    const teamAt = (tool: string, real: string): Rule[] => {
      const path = { real, alias: undefined, credential: false };
      return policy.index.match({ ...call, tool, path, placeless: false }, nowMs).sides?.team ?? [];
    };
    roots = {
      writable: roots.writable.filter((root) =>
        teamAt("shell", root).some(({ source }) => bounds.includes(source)),
      ),
      readable: roots.readable.filter((root) => teamAt("read_file", root).length > 0),
    };
  }
  return {
    cause,
    command: call.arguments.command as string,
    policy,
    roots,
    unmounted,
    class: label.class,
    label,
    folder,
  };
}

/** Law 4: a grant gives its mounts only if it would have allowed the call by itself. */
function servingGrants(opening: readonly Rule[], { taint, untrusted }: State): LoadedGrant[] {
  const serving = opening.filter(({ maxTaint }) => !isAbove(taint, maxTaint));
  const laxest = serving.some(({ whenUntrusted }) => whenUntrusted === "allow") ? "allow" : "ask";
  return [
    ...new Set(
      serving
        .filter(({ whenUntrusted }) => !untrusted || whenUntrusted === laxest)
        .map(({ source }) => source),
    ),
  ];
}
