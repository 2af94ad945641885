import type { Cap } from "@boxmaker/bxcore";
import { exponentOf, readAmount } from "@boxmaker/gatereason";
import type { KeyIssue } from "@boxmaker/servicekit";
import type { GateTerms } from "./rule.ts";

/** A cap as it was loaded. */
export interface CapRule extends GateTerms {
  readonly cap: Cap;
  readonly file: string;
  readonly sha256: string;
  /** Upper case. Empty for a cap that counts calls. */
  readonly currency: string;
  /** The digits that an argument may have after its point. */
  readonly exponent: number;
  /** In minor units, or calls. */
  readonly limit: bigint;
}

type Measure = Pick<CapRule, "currency" | "exponent" | "limit">;

/** What a cap measures in, or why it cannot work. */
export function measureOf(cap: Cap): Measure | KeyIssue {
  const currency = cap.currency?.toUpperCase() ?? "";
  const digits = cap.amount === undefined ? 0 : exponentOf(currency);
  if (digits === undefined) {
    return {
      path: ["currency"],
      message: `"${cap.currency}" is not an ISO 4217 currency with minor units; use a code such as "USD"`,
    };
  }
  const limit = readAmount(cap.limit, digits);
  const example = `"${(5000).toFixed(digits)}"`;
  const wrong = (why: string): KeyIssue => ({
    path: ["limit"],
    message: `"${cap.limit}" ${why}; write it like ${example}`,
  });
  if (/\d[,'\s]\d/.test(cap.limit))
    return wrong("is ambiguous, since a comma or space may group digits or start a fraction");
  if (limit === undefined)
    return wrong(`is not a plain number with at most ${digits} digits after its point`);
  if (cap.unit === "minor" && digits > 0 && !cap.limit.includes(".")) {
    return wrong('is ambiguous beside unit = "minor", since a limit is always in major units');
  }
  return { currency, exponent: cap.unit === "minor" ? 0 : digits, limit };
}

/** Totals belong to a cap's name, currency and kind of span, so they outlive a change of its limit. */
export function counterOf({ cap, currency }: CapRule, session: string | null, key: string | null): string {
  return JSON.stringify([cap.name, currency, session, key]);
}

/** What every counter of a cap starts with. */
export function counterPrefixOf({ cap, currency }: CapRule): string {
  return `${JSON.stringify([cap.name, currency]).slice(0, -1)},`;
}
