import {
  CLEAN,
  type ErrorCode,
  type Gate,
  isAbove,
  join,
  type Label,
  MODES,
  type State,
} from "@boxmaker/bxcore";
import type { PreparedCall } from "./call.ts";
import { type Controls, isProtected } from "./controls.ts";
import type { GrantIndex } from "./grant-index.ts";
import type { Rule } from "./rule.ts";
import { traitsOf } from "./tool-traits.ts";

/** The compiled grants, and the places that none of them opens. */
export interface Policy {
  readonly index: GrantIndex;
  readonly controls: Controls;
}

export interface Question {
  readonly policy: Policy;
  readonly call: PreparedCall;
  readonly state: State;
  readonly nowMs: number;
}

export interface Denial {
  readonly outcome: "denied";
  readonly reason: ErrorCode;
  readonly deciding: Rule | undefined;
  readonly matched: readonly Rule[];
}

/** Allowed now, or once a person has passed each of its gates. */
export interface Permit {
  readonly outcome: "allowed" | "pending";
  readonly gates: readonly Gate[];
  readonly label: Label;
  readonly deciding: Rule;
  readonly matched: readonly Rule[];
}

export type Decision = Denial | Permit;

const SECRET: Label = { class: "secret", untrusted: false };

/** The one decision. It is pure, and the order of the grants cannot change it. */
export function decide({ policy, call, state, nowMs }: Question): Decision {
  if (call.path && isProtected(policy.controls, call.path, traitsOf(call.tool).mayWrite)) {
    return denial("protected_path", undefined, []);
  }
  const { binding, opening } = policy.index.match(call, nowMs);

  let denying: Rule | undefined;
  let asking: Rule | undefined;
  for (const rule of binding) {
    if (rule.mode === "deny") denying = firstByName(denying, rule);
    if (rule.mode === "ask") asking = firstByName(asking, rule);
  }
  if (denying) return denial("denied_by_grant", denying, binding);
  if (opening.length === 0) return denial("no_grant", undefined, binding);

  let serving: Rule | undefined;
  for (const rule of opening) {
    if (isAbove(state.taint, rule.maxTaint)) continue;
    serving = state.untrusted ? laxest(serving, rule) : firstByName(serving, rule);
  }
  if (!serving) return denial("taint_too_high", opening.reduce(firstByName), binding);

  const whenUntrusted = state.untrusted ? serving.whenUntrusted : "allow";
  if (whenUntrusted === "deny") return denial("untrusted_session", serving, binding);

  const gates: Gate[] = asking ? ["own"] : [];
  if (whenUntrusted === "ask") gates.push("taint");
  const outcome = gates.length > 0 ? "pending" : "allowed";
  return { outcome, gates, label: labelUnder(binding, call), deciding: asking ?? serving, matched: binding };
}

/** The strictest label of these rules, and secret for a credential that the tool gives anything of. */
export function labelUnder(rules: readonly Rule[], call: PreparedCall): Label {
  let label = call.path?.credential && traitsOf(call.tool).reveals !== "nothing" ? SECRET : CLEAN;
  for (const rule of rules) label = join(label, rule.label);
  return label;
}

function denial(reason: ErrorCode, deciding: Rule | undefined, matched: readonly Rule[]): Denial {
  return { outcome: "denied", reason, deciding, matched };
}

function firstByName(best: Rule | undefined, rule: Rule): Rule {
  return best && best.name <= rule.name ? best : rule;
}

function laxest(best: Rule | undefined, rule: Rule): Rule {
  if (!best || best.whenUntrusted === rule.whenUntrusted) return firstByName(best, rule);
  return MODES.indexOf(rule.whenUntrusted) < MODES.indexOf(best.whenUntrusted) ? rule : best;
}
