import * as fc from "fast-check";
import { expect, test } from "vitest";
import { printableJson, printableLine, printableText } from "../src/index.ts";

test("what steers a terminal or hides text is shown as an escape", () => {
  const text = "a\u001b[2J\u009b\u202e\u{e0041}\ré\r\n\t字";
  expect(printableText(text)).toBe("a\\u001b[2J\\u009b\\u202e\\udb40\\udc41\\u000dé\n\t字");
  expect(printableLine("one\ntwo")).toBe("one\\ntwo");
});

test("printable JSON holds no control character and parses to the same value", async () => {
  const anyText = fc
    .array(fc.oneof(fc.nat(0xff), fc.nat(0xffff)))
    .map((units) => String.fromCharCode(...units));
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(printableJson({ text })).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      expect(JSON.parse(printableJson({ text }))).toEqual({ text });
    }),
    { seed: 1 },
  );
});
