import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { snapshotOf } from "../../src/library/snapshot.ts";

test("a snapshot of JSON is that JSON", async () => {
  await fc.assert(
    fc.property(fc.json(), (text) => {
      const args = JSON.parse(`{"__proto__":${JSON.stringify(JSON.parse(text))}}`);
      expect(snapshotOf(args)).toBe(JSON.stringify(args));
    }),
  );
  const shared = [1];
  expect(snapshotOf({ a: undefined, b: shared, c: shared, d: runInNewContext("({})") })).toBe(
    '{"b":[1],"c":[1],"d":{}}',
  );
});

const cycle = {};
cycle.again = cycle;

test.each([
  [Number.NaN, "arguments.a is NaN"],
  [-0, "is -0"],
  [1n, "is a bigint"],
  [[undefined], "arguments.a.0 is undefined"],
  [new Array(2), "holes"],
  [new Date(0), "an instance of Date"],
  [new Map(), "an instance of Map"],
  [{ toJSON: () => 1 }, "arguments.a.toJSON is a function"],
  [{ [Symbol("s")]: 1 }, "a symbol for a key"],
  [cycle, "arguments.a.again holds itself"],
  [JSON.parse(`${"[".repeat(64)}${"]".repeat(64)}`), "deeper than 64"],
])("what JSON cannot carry is refused by name: %#", (a, why) => {
  expect(() => snapshotOf({ a })).toThrow(
    expect.objectContaining({ code: "invalid_arguments", message: expect.stringContaining(why) }),
  );
});

test("the arguments are one object", () => {
  for (const args of [undefined, null, "x", []]) expect(() => snapshotOf(args)).toThrow("one object");
});
