import * as fc from "fast-check";
import { expect, test } from "vitest";
import { exponentOf, money, readAmount } from "../src/index.ts";

test.each([
  [500000n, "USD", "5000.00 USD"],
  [-5n, "USD", "-0.05 USD"],
  [0n, "USD", "0.00 USD"],
  [12n, "JPY", "12 JPY"],
  [1234n, "KWD", "1.234 KWD"],
  [12345n, "CLF", "1.2345 CLF"],
  [1000n, "IQD", "1.000 IQD"],
  [1000n, "HUF", "10.00 HUF"],
  [-9223372036854775808n, "USD", "-92233720368547758.08 USD"],
  [7n, "ZZZ", '7 minor units of "ZZZ"'],
  [100n, "usd", '100 minor units of "usd"'],
  [1n, "XAU", '1 minor units of "XAU"'],
  [1n, "constructor", '1 minor units of "constructor"'],
  [1n, "\u202eUSD", '1 minor units of "\\u202eUSD"'],
])("%s minor units of %j are shown as %s", (minor, currency, text) => {
  expect(money(minor, currency)).toBe(text);
  expect(money(String(minor), currency)).toBe(text);
});

test.each([
  ["12", 2, 1200n],
  ["12.5", 2, 1250n],
  ["12.50", 2, 1250n],
  ["0", 2, 0n],
  ["0.07", 2, 7n],
  ["92233720368547758.07", 2, 2n ** 63n - 1n],
  ["9223372036854775807", 0, 2n ** 63n - 1n],
])("%s with %i fraction digits is read exactly", (text, exponent, minor) => {
  expect(readAmount(text, exponent)).toBe(minor);
});

test.each([
  ...["12.505", "12.500", "-1", "+1", "-0", "1e3", "1E3", ".5", "5.", "007", "1,000", "null", ""],
  ...[" 1", "1\n", "0x10", "١٢", "92233720368547758.08", "9".repeat(40)],
])("%j dollars cannot be assessed", (text) => {
  expect(readAmount(text, 2)).toBeUndefined();
});

test("a currency without minor units takes no fraction", () => {
  expect(readAmount("12.0", 0)).toBeUndefined();
});

test("an amount that is shown reads back as itself", async () => {
  await fc.assert(
    fc.property(
      fc.bigInt({ min: 0n, max: 2n ** 63n - 1n }),
      fc.constantFrom("JPY", "USD", "KWD", "CLF"),
      (minor, currency) => {
        expect(readAmount(money(minor, currency).split(" ")[0], exponentOf(currency))).toBe(minor);
      },
    ),
    { seed: 4217 },
  );
});
