import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "../src/index.ts";

function reordered(value) {
  if (Array.isArray(value)) return value.map(reordered);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, member]) => [key, reordered(member)]),
  );
}

test("a value has one spelling, which reads back as that value", async () => {
  await fc.assert(
    fc.property(fc.json(), (text) => {
      const value = JSON.parse(text);
      expect(canonicalJson(reordered(value))).toBe(canonicalJson(value));
      expect(JSON.parse(canonicalJson(value))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { seed: 1 },
  );
});

test("members sort by code unit, and __proto__ is a member like any other", () => {
  expect(canonicalJson(JSON.parse('{"a":[1.0],"__proto__":1,"10":0,"9":0}'))).toBe(
    '{"10":0,"9":0,"__proto__":1,"a":[1]}',
  );
});
