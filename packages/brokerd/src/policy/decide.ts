import {
  CLEAN,
  type ErrorCode,
  type Gate,
  join,
  type Label,
  type State,
  type Voucher,
} from "@boxmaker/bxcore";
import { type PreparedCall, pathsOf } from "./call.ts";
import type { CapRule } from "./cap-rule.ts";
import { type Assessment, assess, capsOn, UNCAPPED } from "./caps.ts";
import { aimsAtConsole } from "./consoles.ts";
import type { Controls } from "./controls.ts";
import type { Index } from "./grant-index.ts";
import type { Past } from "./past.ts";
import { matchCall, namesProtected } from "./paths-match.ts";
import type { Rule } from "./rule.ts";
import { firstByName, type Stance, stanceOf, stricter } from "./stance.ts";
import { traitsOf } from "./tool-traits.ts";
import { approvedRule } from "./unwritten.ts";

/** The compiled grants and caps, and the places that none of them opens. */
export interface Policy {
  readonly index: Index;
  readonly caps: readonly CapRule[];
  readonly controls: Controls;
  /** The team's grants bound this machine, and no longer allow anything on it. */
  readonly revoked?: boolean;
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
  /** Those of them that the team's grants or caps ask for. */
  readonly teamGates: readonly Gate[] | undefined;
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
  if (call.path && namesProtected(policy.controls, call)) return denial("protected_path", undefined, []);
  if (aimsAtConsole(policy.controls, call)) return denial("protected_path", undefined, []);
  if (policy.revoked) return denial("machine_revoked", undefined, []);
  const { binding, opening, sides } = matchCall(policy.index, call, nowMs);
  const local = sides?.local ?? opening;
  const team = sides?.team;
  const approved = approvedRule(call, past, binding);
  if (approved)
    for (const rules of [binding, local, approved.source.team ? team : undefined]) rules?.push(approved);

  let denying: Rule | undefined;
  let asking: Rule | undefined;
  for (const rule of binding) {
    if (rule.mode === "deny") denying = firstByName(denying, rule);
    if (rule.mode === "ask") asking = firstByName(asking, rule);
  }
  if (denying) return denial("denied_by_grant", denying, binding);
  if ((team ?? local).length === 0) return denial("no_grant", undefined, binding);

  // Each side is decided by itself, and the stricter holds. Where no local grant matches, the team's holds alone.
  const stances: Stance[] = [];
  for (const side of team ? [team, local] : [local]) {
    if (side.length === 0) continue;
    const stance = stanceOf(side, binding, { call, state, past }, side === team);
    if (!stance) return denial("taint_too_high", side.reduce(firstByName), binding);
    stances.push(stance);
  }
  const { rule, mode } = stances.reduce(stricter);

  const caps = policy.caps.length > 0 ? assess(capsOn(policy.caps, call.tool), call, past, nowMs) : UNCAPPED;
  if (caps.fired.some(({ rule }) => rule.cap.action === "refuse"))
    return { ...denial("cap_exceeded", rule, binding), caps };
  if (mode === "deny") return denial("untrusted_session", rule, binding);

  const gates: Gate[] = asking || caps.fired.length > 0 ? ["own"] : [];
  if (mode === "ask") gates.push("taint");
  return {
    outcome: gates.length > 0 ? "pending" : "allowed",
    gates,
    teamGates:
      team && gates.filter((gate) => (gate === "own" ? teamAsks(binding, caps) : stances[0]?.mode === "ask")),
    label: labelUnder(binding, call),
    deciding: asking ?? rule,
    matched: binding,
    caps,
    vouched: mode === "ask" ? undefined : stances.find(({ vouchers }) => vouchers)?.vouchers,
  };
}

function teamAsks(binding: readonly Rule[], { fired }: Assessment): boolean {
  return (
    binding.some(({ mode, source }) => mode === "ask" && source.team) || fired.some(({ rule }) => rule.team)
  );
}

/** The strictest label of these rules, and secret for a credential that the tool gives anything of. */
export function labelUnder(rules: readonly Rule[], call: PreparedCall): Label {
  const credential = pathsOf(call).some((path) => path.credential);
  let label = credential && traitsOf(call.tool).reveals !== "nothing" ? SECRET : CLEAN;
  for (const rule of rules) label = join(label, rule.label);
  return label;
}

function denial(reason: ErrorCode, deciding: Rule | undefined, matched: readonly Rule[]): Denial {
  return { outcome: "denied", reason, deciding, matched, caps: UNCAPPED };
}
