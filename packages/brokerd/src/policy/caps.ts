import type { FiredCap, Reservation } from "@boxmaker/bxcore";
import { readAmount } from "@boxmaker/gatereason";
import { loosely } from "./argument-fit.ts";
import type { PreparedCall } from "./call.ts";
import { capArgument } from "./cap-argument.ts";
import { type CapRule, counterOf } from "./cap-rule.ts";
import type { Past } from "./past.ts";

/** A window's total is kept in this many steps, so its size is bounded and it errs by a step, on the safe side. */
const STEPS_PER_WINDOW = 1000;
const MAX_KEY_VALUES = 100;
const MAX_KEY_CHARS = 200;

interface Fired {
  readonly rule: CapRule;
  readonly why: FiredCap["why"];
  /** The total that the call would reach. */
  readonly total?: bigint;
}

export interface Assessment {
  /** By side, and then by name. */
  readonly fired: readonly Fired[];
  /** What the call adds if it is allowed, whatever has fired. */
  readonly reserves: readonly Reservation[];
}

export const UNCAPPED: Assessment = { fired: [], reserves: [] };

/** `rules` must be in the order of their names. */
export function capsOn(rules: readonly CapRule[], tool: string): CapRule[] {
  const names = (pattern: string): boolean =>
    pattern.endsWith(".*") ? tool.startsWith(pattern.slice(0, -1)) : tool === pattern;
  return rules.filter(({ cap }) => cap.tool.some(names));
}

/** Weighs a call against the caps on its tool. Each side's stand alone, or a local cap could add a currency to the team's. */
export function assess(rules: readonly CapRule[], call: PreparedCall, past: Past, nowMs: number): Assessment {
  const sides = [...Map.groupBy(rules, ({ team }) => team === true).values()].map((side) =>
    assessSide(side, call, past, nowMs),
  );
  return { fired: sides.flatMap(({ fired }) => fired), reserves: sides.flatMap(({ reserves }) => reserves) };
}

function assessSide(rules: readonly CapRule[], call: PreparedCall, past: Past, nowMs: number): Assessment {
  const fired: Fired[] = [];
  const reserves: Reservation[] = [];
  const inOtherCurrency: CapRule[] = [];
  let covered = false;
  for (const rule of rules) {
    const { currency_arg } = rule.cap;
    const currency = currency_arg === undefined ? rule.currency : capArgument(call, currency_arg);
    if (typeof currency !== "string") fired.push({ rule, why: "not_assessable" });
    else if (codeOf(currency, rules) !== rule.currency) inOtherCurrency.push(rule);
    else {
      covered ||= currency_arg !== undefined;
      const firing = weigh(rule, call, past, nowMs, reserves);
      if (firing) fired.push(firing);
    }
  }
  if (!covered && inOtherCurrency.length > 0) {
    // Each of the strictest fires, so that an odd currency is no way around any quorum.
    const refusing = rules.filter(({ cap }) => cap.amount !== undefined && cap.action === "refuse");
    const [first, ...rest] = refusing.length > 0 ? refusing : inOtherCurrency;
    for (const rule of [first as CapRule, ...rest.filter(({ quorums }) => quorums.length > 0)])
      fired.push({ rule, why: "currency" });
  }
  return { fired, reserves };
}

/** A spelling that one of a tool's caps accepts holds for them all, or it would slip past the others. */
function codeOf(spelling: string, rules: readonly CapRule[]): string {
  return rules.find(({ cap }) => cap.currency === spelling)?.currency ?? spelling;
}

function weigh(
  rule: CapRule,
  call: PreparedCall,
  past: Past,
  nowMs: number,
  reserves: Reservation[],
): Fired | undefined {
  const { per } = rule.cap;
  const amount = amountOf(rule, call);
  const keys = keysOf(rule, call);
  if (amount === undefined || keys === undefined) return { rule, why: "not_assessable" };
  let total = amount;
  for (const key of per === "call" ? [] : keys) {
    const counter = counterOf(rule, per === "session" ? past.rootSession() : null, key);
    const window = typeof per === "number" ? windowOf(per, nowMs) : undefined;
    const reached = amount + past.used(counter, window && nowMs - window.window_ms);
    if (reached > total) total = reached;
    reserves.push({ counter, amount: `${amount}`, ...window });
  }
  return total > rule.limit ? { rule, why: "over", total } : undefined;
}

function windowOf(window_ms: number, nowMs: number): { at_ms: number; window_ms: number } {
  const stepMs = Math.ceil(window_ms / STEPS_PER_WINDOW);
  return { at_ms: Math.ceil(nowMs / stepMs) * stepMs, window_ms };
}

function amountOf({ cap, exponent }: CapRule, call: PreparedCall): bigint | undefined {
  if (cap.amount === undefined) return 1n;
  const text = capArgument(call, cap.amount);
  return typeof text === "string" ? readAmount(text, exponent) : undefined;
}

/** A list counts for each of its values. Spellings that a tool might take for one value share one total. */
function keysOf({ cap }: CapRule, call: PreparedCall): (string | null)[] | undefined {
  if (cap.key === undefined) return [null];
  const values = [capArgument(call, cap.key)].flat();
  const usable = values.every((value) => typeof value === "string" || typeof value === "number");
  if (!usable || values.length === 0 || values.length > MAX_KEY_VALUES) return undefined;
  const spelling = (value: string | number): string => {
    const text = loosely(`${value}`.normalize("NFKC"));
    return (/^[\d.e+-]{1,15}$/.test(text) && Number.isFinite(Number(text)) ? `${Number(text)}` : text)
      .replace(/\s/g, "")
      .slice(0, MAX_KEY_CHARS);
  };
  return [...new Set(values.map(spelling))];
}
