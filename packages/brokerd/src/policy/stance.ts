import { isAbove, MODES, type Mode, type Voucher } from "@boxmaker/bxcore";
import type { Question } from "./decide.ts";
import type { Rule } from "./rule.ts";
import { type Said, vouchersOf } from "./vouch.ts";

/** What one side's grants make of the session: by which rule they serve it, and what its flag then means. */
export interface Stance {
  readonly rule: Rule;
  readonly mode: Mode;
  readonly vouchers?: Voucher[];
}

type Asked = Pick<Question, "call" | "state" | "past">;

/** Nothing if none of them serves the session's class. */
export function stanceOf(
  opening: readonly Rule[],
  binding: readonly Rule[],
  asked: Asked,
  team: boolean,
): Stance | undefined {
  const { taint, untrusted } = asked.state;
  let serving: Rule | undefined;
  for (const rule of opening) {
    if (isAbove(taint, rule.maxTaint)) continue;
    serving = untrusted ? laxest(serving, rule) : firstByName(serving, rule);
  }
  if (!serving) return undefined;
  const mode = untrusted ? serving.whenUntrusted : "allow";
  if (mode !== "ask") return { rule: serving, mode };
  // One person's earlier yes cannot stand in for the team, or for the signatures that any matching grant asks for.
  const needsOthers =
    team || binding.some(({ source }) => source.quorums.some(({ gate }) => gate === "taint"));
  return firstVouching(opening, asked, needsOthers) ?? { rule: serving, mode };
}

export function stricter(one: Stance, other: Stance): Stance {
  return MODES.indexOf(other.mode) > MODES.indexOf(one.mode) ? other : one;
}

/** Of the grants that serve the session and would ask, the first by name whose destinations are vouched for. */
function firstVouching(
  opening: readonly Rule[],
  { call, state, past }: Asked,
  needsOthers: boolean,
): Stance | undefined {
  const said: Said = needsOthers ? { typed: (tokens) => past.typed(tokens), approved: () => false } : past;
  const asking = opening.filter(
    (rule) => rule.whenUntrusted === "ask" && !isAbove(state.taint, rule.maxTaint),
  );
  for (const rule of asking.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const vouchers = vouchersOf(rule, call, said);
    if (vouchers) return { rule, mode: "allow", vouchers };
  }
  return undefined;
}

export function firstByName(best: Rule | undefined, rule: Rule): Rule {
  return best && best.name <= rule.name ? best : rule;
}

function laxest(best: Rule | undefined, rule: Rule): Rule {
  if (!best || best.whenUntrusted === rule.whenUntrusted) return firstByName(best, rule);
  return MODES.indexOf(rule.whenUntrusted) < MODES.indexOf(best.whenUntrusted) ? rule : best;
}
