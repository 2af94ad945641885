import { exponentOf } from "./currencies.ts";
import { readAmount } from "./money.ts";

interface WrittenCap {
  readonly amount?: string | undefined;
  readonly unit?: string | undefined;
  readonly currency?: string | undefined;
  readonly limit: string;
}

export interface Measure {
  /** Upper case. Empty for a cap that counts calls. */
  readonly currency: string;
  /** The digits that an argument may have after its point. */
  readonly exponent: number;
  /** In minor units, or calls. */
  readonly limit: bigint;
}

interface Fault {
  readonly path: readonly string[];
  readonly message: string;
}

/** What a cap measures in, or why it cannot work. */
export function measureOf(cap: WrittenCap): Measure | Fault {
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
  const wrong = (why: string): Fault => ({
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
