import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describe, find, MaxText } from "../src/index.ts";
import { at, cap, record, taint } from "./records.ts";

const shown = (source) => find([record({ reasons: [{ ...taint, source }] })], "c1#taint")[0].source;

test.each([
  ["text that just fits", "a".repeat(128), "a".repeat(128)],
  ["one byte more", "a".repeat(129), `${"a".repeat(125)}…`],
  ["two-byte characters", "é".repeat(200), `${"é".repeat(62)}…`],
  ["four-byte characters", "😀".repeat(40), `${"😀".repeat(31)}…`],
  ["bidi controls", "\u202e".repeat(100), `"${"\\u202e".repeat(20)}…`],
  ["a leading space", " a", '" a"'],
  ["a trailing space", "a ", '"a "'],
  ["inner spaces, quotes and marks", 'a "b" e\u0301', 'a "b" e\u0301'],
  ["controls", 'a\n\u001b"\\', '"a\\n\\u001b\\"\\\\"'],
  ["a zero-width space", "a\u200bb", '"a\\u200bb"'],
  ["blank-looking characters", "a\u00a0\u2800\u3164b", '"a\\u00a0\\u2800\\u3164b"'],
  ["a leading combining mark", "\u0301a", '"\\u0301a"'],
  ["a lone surrogate", "a\ud800", '"a\\ud800"'],
  ["a tag character", "a\u{e0041}", '"a\\udb40\\udc41"'],
  ["a hidden character past the cut", `${"a".repeat(200)}\n`, `"${"a".repeat(124)}…`],
])("a source with %s can be shown as it is", (_, source, text) => {
  expect(shown(source)).toBe(text);
});

test("every string of a reason is made safe", () => {
  const reasons = [
    { ...taint, ref: "\n" },
    { ...cap, rule: "\n", currency: "\n" },
  ];
  const records = [record({ at: "\n", reasons })];
  expect(find(records, "c1#taint")).toMatchObject([{ ref: '"\\n"', at: '"\\n"' }]);
  expect(find(records, "c1")).toMatchObject([{ rule: '"\\n"', currency: '"\\n"' }]);
});

test("any text comes out short, visible, stable and, unless it was cut, whole", async () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
    fc.constantFrom(...' a"\\\n\u202e\u0301é'),
  );
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (source) => {
      const text = shown(source);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MaxText);
      expect(text).not.toMatch(/[\p{C}\p{Zl}\p{Zp}]|^[ \p{M}]| $/u);
      expect(shown(text)).toBe(text);
      if (text === source) return;
      if (!text.endsWith("…")) expect(JSON.parse(text)).toBe(source);
      else if (!source.startsWith(text.slice(0, -1)))
        expect(source.startsWith(JSON.parse(`${text.slice(0, -1)}"`))).toBe(true);
    }),
    { seed: 128, numRuns: 1000 },
  );
});

test.each([
  [taint, "the session read untrusted content (tool:fetch/c0, log event 7) from https://example.com/a"],
  [{ ...taint, source: "", ref: "input" }, "the session read untrusted content (input, log event 7)"],
  [
    { ...taint, source: "a\nb" },
    'the session read untrusted content (tool:fetch/c0, log event 7) from "a\\nb"',
  ],
  [cap, "cap refund-day: this call would make 5200.00 USD, over the limit of 5000.00 USD"],
  [{ ...cap, amount: undefined }, "cap refund-day: this call would go over the limit of 5000.00 USD"],
  [
    { ...cap, action: "refuse", currency: "", amount: "2", limit: "1" },
    "cap refund-day refuses it: this call would make 2 calls, over the limit of 1 call",
  ],
  [
    { ...cap, why: "not_assessable" },
    "cap refund-day: this call's arguments could not be checked against the limit of 5000.00 USD",
  ],
  [
    { ...cap, why: "currency" },
    "cap refund-day: this call is in a currency that the limit of 5000.00 USD does not cover",
  ],
  [{ kind: "conflict" }, expect.stringMatching(/^warning: .* disagree/)],
])("reason %# is described in one line", (reason, line) => {
  expect(describe({ ...reason, at })).toEqual(line);
});
