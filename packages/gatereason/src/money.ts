import { exponentOf } from "./currencies.ts";
import { quotedText } from "./text.ts";

const MAX_MINOR_UNITS = 2n ** 63n - 1n;
/** No more than 19 whole digits fit in 64 bits, so longer text never reaches BigInt. */
const AMOUNT = /^(0|[1-9]\d{0,18})(?:\.(\d+))?$/;

/** Minor units as decimal text with the currency's code: no grouping and no symbol. */
export function money(minor: bigint | string, currency: string): string {
  const units = BigInt(minor);
  const exponent = exponentOf(currency);
  if (exponent === undefined) return `${units} minor units of ${quotedText(currency)}`;
  if (exponent === 0) return `${units} ${currency}`;
  const digits = String(units < 0n ? -units : units).padStart(exponent + 1, "0");
  return `${units < 0n ? "-" : ""}${digits.slice(0, -exponent)}.${digits.slice(-exponent)} ${currency}`;
}

/**
 * The minor units in a JSON number's own text or a string's content, or `undefined` if it cannot be
 * assessed. Nothing is rounded or guessed, since the tool might read it another way.
 */
export function readAmount(text: string, exponent: number): bigint | undefined {
  const [, whole, fraction = ""] = AMOUNT.exec(text) ?? [];
  if (whole === undefined || fraction.length > exponent) return undefined;
  const units = BigInt(whole + fraction.padEnd(exponent, "0"));
  return units <= MAX_MINOR_UNITS ? units : undefined;
}
