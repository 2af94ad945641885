import type { CapView } from "@boxmaker/bxcore";
import { type CapBook, usedOf } from "../ledger/cap-book.ts";
import { type CapRule, counterPrefixOf } from "../policy/cap-rule.ts";

/** What is used and left of a cap now. */
export function viewCap(book: CapBook, rule: CapRule): CapView {
  const { name, tool, action, per, key } = rule.cap;
  const sinceMs = typeof per === "number" ? Date.now() - per : undefined;
  const totals = (per === "call" ? [] : book.counters.values(counterPrefixOf(rule)))
    .map((counter) => {
      const [, , session, value] = JSON.parse(counter.counter) as [
        string,
        string,
        string | null,
        string | null,
      ];
      return { session: session ?? undefined, key: value ?? undefined, used: usedOf(counter, sinceMs) };
    })
    // Totals from before the cap's `per` or `key` was edited no longer bear on it.
    .filter(
      (total) =>
        (total.session !== undefined) === (per === "session") &&
        (total.key === undefined) === (key === undefined),
    )
    .filter(({ used }) => used > 0n)
    .sort((one, other) => Number(other.used - one.used))
    .map(({ used, ...of }) => ({
      ...of,
      used: `${used}`,
      left: `${used < rule.limit ? rule.limit - used : 0n}`,
    }));
  return {
    name,
    tool,
    action,
    per,
    key,
    currency: rule.currency || undefined,
    limit: `${rule.limit}`,
    totals,
  };
}
