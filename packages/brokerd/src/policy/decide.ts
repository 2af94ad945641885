import {
  CLEAN,
  type ErrorCode,
  type Gate,
  isAbove,
  join,
  type Label,
  MODES,
  type State,
  type Voucher,
} from "@boxmaker/bxcore";
import type { PreparedCall } from "./call.ts";
import type { CapRule } from "./cap-rule.ts";
import { type Assessment, assess, capsOn, UNCAPPED } from "./caps.ts";
import { type Controls, isProtected } from "./controls.ts";
import type { GrantIndex } from "./grant-index.ts";
import type { Past } from "./past.ts";
import type { Rule } from "./rule.ts";
import { traitsOf } from "./tool-traits.ts";
import { approvedRule } from "./unwritten.ts";
import { type Said, vouchersOf } from "./vouch.ts";

/** The compiled grants and caps, and the places that none of them opens. */
export interface Policy {
  readonly index: GrantIndex;
  readonly caps: readonly CapRule[];
  readonly controls: Controls;
}

export interface Question {
  readonly policy: Policy;
  readonly call: PreparedCall;
  readonly state: State;
  readonly past: Past;
  readonly nowMs: number;
}

export interface Denial {
  readonly outcome: "denied";
  readonly reason: ErrorCode;
  readonly deciding: Rule | undefined;
  readonly matched: readonly Rule[];
  readonly caps: Assessment;
}

/** Allowed now, or once a person has passed each of its gates. */
export interface Permit {
  readonly outcome: "allowed" | "pending";
  readonly gates: readonly Gate[];
  readonly label: Label;
  readonly deciding: Rule;
  readonly matched: readonly Rule[];
  readonly caps: Assessment;
  /** Set when these let it skip the taint gate. */
  readonly vouched: Voucher[] | undefined;
}

export type Decision = Denial | Permit;

const SECRET: Label = { class: "secret", untrusted: false };

/** The one decision. It is pure, and the order of the grants cannot change it. */
export function decide({ policy, call, state, past, nowMs }: Question): Decision {
  if (call.path && isProtected(policy.controls, call.path, traitsOf(call.tool).mayWrite)) {
    return denial("protected_path", undefined, []);
  }
  const { binding, opening } = policy.index.match(call, nowMs);
  const approved = approvedRule(call, past, binding);
  if (approved) for (const rules of [binding, opening]) rules.push(approved);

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

  const caps = policy.caps.length > 0 ? assess(capsOn(policy.caps, call.tool), call, past, nowMs) : UNCAPPED;
  if (caps.fired.some(({ rule }) => rule.cap.action === "refuse"))
    return { ...denial("cap_exceeded", serving, binding), caps };

  const whenUntrusted = state.untrusted ? serving.whenUntrusted : "allow";
  if (whenUntrusted === "deny") return denial("untrusted_session", serving, binding);
  const vouching =
    whenUntrusted === "ask" ? firstVouching(opening, binding, { call, state, past }) : undefined;

  const gates: Gate[] = asking || caps.fired.length > 0 ? ["own"] : [];
  if (whenUntrusted === "ask" && !vouching) gates.push("taint");
  return {
    outcome: gates.length > 0 ? "pending" : "allowed",
    gates,
    label: labelUnder(binding, call),
    deciding: asking ?? vouching?.rule ?? serving,
    matched: binding,
    caps,
    vouched: vouching?.vouchers,
  };
}

/** Of the grants that serve the session and would ask, the first by name whose destinations are vouched for. */
function firstVouching(
  opening: readonly Rule[],
  binding: readonly Rule[],
  { call, state, past }: Pick<Question, "call" | "state" | "past">,
): { rule: Rule; vouchers: Voucher[] } | undefined {
  // One person's earlier yes cannot stand in for the signatures that any matching grant asks for.
  const needsQuorum = binding.some(({ source }) => source.quorums.some(({ gate }) => gate === "taint"));
  const said: Said = needsQuorum ? { typed: (tokens) => past.typed(tokens), approved: () => false } : past;
  const asking = opening.filter(
    (rule) => rule.whenUntrusted === "ask" && !isAbove(state.taint, rule.maxTaint),
  );
  for (const rule of asking.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const vouchers = vouchersOf(rule, call, said);
    if (vouchers) return { rule, vouchers };
  }
  return undefined;
}

/** The strictest label of these rules, and secret for a credential that the tool gives anything of. */
export function labelUnder(rules: readonly Rule[], call: PreparedCall): Label {
  let label = call.path?.credential && traitsOf(call.tool).reveals !== "nothing" ? SECRET : CLEAN;
  for (const rule of rules) label = join(label, rule.label);
  return label;
}

function denial(reason: ErrorCode, deciding: Rule | undefined, matched: readonly Rule[]): Denial {
  return { outcome: "denied", reason, deciding, matched, caps: UNCAPPED };
}

function firstByName(best: Rule | undefined, rule: Rule): Rule {
  return best && best.name <= rule.name ? best : rule;
}

function laxest(best: Rule | undefined, rule: Rule): Rule {
  if (!best || best.whenUntrusted === rule.whenUntrusted) return firstByName(best, rule);
  return MODES.indexOf(rule.whenUntrusted) < MODES.indexOf(best.whenUntrusted) ? rule : best;
}
