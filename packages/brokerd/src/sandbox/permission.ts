import { type Class, isAbove, join, type Label, labelOf, type State } from "@boxmaker/bxcore";
import type { CallOf } from "../ledger/ledger.ts";
import type { PreparedCall } from "../policy/call.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { rootsOf } from "./view/mounts.ts";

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
  /** Files above it are masked. */
  readonly class: Class;
  /** The grants' label and the session's own, since the command may spell anything that the session has read. */
  readonly label: Label;
  readonly folder: string | undefined;
}

interface Allowed {
  readonly cause: CallOf;
  readonly policy: LoadedPolicy;
  readonly call: PreparedCall;
  readonly state: State;
  readonly label: Label;
}

export function permissionOf({ cause, policy, call, state, label: granted }: Allowed): Permission {
  const label = join(granted, labelOf(state));
  const nowMs = Date.now();
  // Law 4: a grant gives its mounts only if it would have allowed the call by itself.
  const serving = policy.index
    .match(call, nowMs)
    .opening.filter(({ maxTaint }) => !isAbove(state.taint, maxTaint));
  const laxest = serving.some(({ whenUntrusted }) => whenUntrusted === "allow") ? "allow" : "ask";
  const grants = serving
    .filter(({ whenUntrusted }) => !state.untrusted || whenUntrusted === laxest)
    .map(({ source }) => source);
  const folder = call.path?.real;
  const roots = rootsOf(policy, [...new Set(grants)], folder ?? "/", label.class, nowMs);
  return {
    cause,
    command: call.arguments.command as string,
    policy,
    roots,
    class: label.class,
    label,
    folder,
  };
}
