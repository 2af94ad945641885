import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { find, KindCap, KindConflict, KindTaint, Prefix, separated } from "../src/index.ts";
import { at, cap, record, stored, taint, textOf } from "./records.ts";

const good = textOf(record());
const edited = (from, to) => stored(good.replace(from, to));
const junk = {
  "a name without the prefix": { ...record(), name: "note:c1" },
  "a prefix in another case": { ...record(), name: "Gate-Reason:c1" },
  "no body": stored(""),
  null: stored("null"),
  "a list": stored(`[${good}]`),
  "invalid UTF-8": { ...record(), bytes: record().bytes.map((byte) => (byte === 0x54 ? 0xff : byte)) },
  "a byte order mark": stored(`\ufeff${good}`),
  "trailing data": stored(`${good}{}`),
  "a torn body": stored(good.slice(0, -1)),
  "another version": edited('"v":1', '"v":2'),
  "a missing member": edited('"separated":false,', ""),
  "an unknown member": edited("{", '{"more":1,'),
  "a member named __proto__": edited("{", '{"__proto__":{},'),
  "an unknown member in a reason": edited('"pos"', '"more":1,"pos"'),
  "a repeated member": edited("{", '{"call":"c1",'),
  "a repeated member behind an escape": edited("{", '{"c\\u0061ll":"c2",'),
  "a repeated member in a reason": edited('"pos"', '"pos":7,"pos"'),
  "a differently cased member": edited('"call"', '"Call"'),
  "a differently cased kind member": edited('"kind"', '"Kind"'),
  "an amount as a number": edited('"520000"', "520000"),
  "an amount that is no number": edited('"520000"', '"1e3"'),
  "nesting without end": edited('"reasons":[', `"reasons":[${"[".repeat(100_000)}${"]".repeat(100_000)},`),
};

test("the names that stores and payloads rely on are fixed", () => {
  expect([KindTaint, KindCap, KindConflict, Prefix]).toEqual(["taint", "cap", "conflict", "gate-reason:"]);
});

describe("find", () => {
  test("gives the own gate its cap reasons and an instance its taint reasons", () => {
    expect(find([record()], "c1")).toEqual([{ ...cap, at }]);
    expect(find([record()], "c1#taint")).toEqual([{ ...taint, at }]);
  });

  test.each([
    ["node:pay:taint", "node:pay", [{ ...taint, at }]],
    ["node:iter:3:pay:taint", "node:iter:3:pay", [{ ...taint, at }]],
    ["node:pay", "node:pay", [{ ...cap, at }]],
    ["node:pay:step:taint", "node:pay", []],
    ["node:pay:step:taint", "node:pay:step", []],
    ["node:iter:3:pay:taint", "node:iter:4:pay", []],
    ["c1:taint", "c1", []],
    ["c1#taint#taint", "c1", []],
  ])("matches subject %s with a record for %s only if it is that call's", (subject, call, reasons) => {
    expect(find([record({ call })], subject)).toEqual(reasons);
  });

  test("gives nothing without a record for the call", () => {
    expect(find([], "c1")).toEqual([]);
    expect(find([record({ call: "c2" })], "c1")).toEqual([]);
  });

  test.each(Object.entries(junk))("does not read a record with %s", (_, bad) => {
    expect(find([bad], "c1")).toEqual([]);
    expect(find([bad, record()], "c1")).toEqual([{ ...cap, at }]);
  });

  test("takes the call from the body, not the name", () => {
    const renamed = { ...record(), name: `${Prefix}c2` };
    expect(find([renamed], "c1")).toHaveLength(1);
    expect(find([renamed], "c2")).toEqual([]);
  });

  test("ignores a copy, however it is laid out, and another call's record", () => {
    const { reasons, ...rest } = JSON.parse(good);
    const laidOut = stored(JSON.stringify({ reasons, ...rest }, undefined, 2));
    expect(find(new Set([record(), record(), laidOut, record({ call: "c2" })]).values(), "c1")).toEqual([
      { ...cap, at },
    ]);
  });

  test.each([
    ["time", { at: "2027-01-02T03:04:06.000Z" }],
    ["a cap reason", { reasons: [taint, { ...cap, amount: "1" }] }],
    ["a taint reason", { reasons: [{ ...taint, pos: 8 }, cap] }],
    ["the order of reasons", { reasons: [cap, taint] }],
    ["a reason of an unknown kind", { reasons: [taint, cap, { kind: "later" }] }],
  ])("gives one bare conflict for records that differ in %s", (_, change) => {
    for (const records of [
      [record(), record(change)],
      [record(change), record(), record()],
    ])
      for (const subject of ["c1", "c1#taint"])
        expect(find(records, subject)).toEqual([{ kind: "conflict" }]);
  });

  test("sees a difference past the reasons and the text that it shows", () => {
    const ending = (end) =>
      record({ reasons: [...Array(64).fill(cap), { ...cap, rule: "r".repeat(200) + end }] });
    expect(find([ending("a"), ending("b")], "c1")).toEqual([{ kind: "conflict" }]);
  });

  test("drops a reason of an unknown kind, and a stored conflict", () => {
    const reasons = [{ kind: "later", detail: [1] }, { kind: "conflict" }, cap];
    expect(find([record({ reasons })], "c1")).toEqual([{ ...cap, at }]);
  });

  test("keeps the stored order, and the first 64 of the subject's kind", () => {
    const reasons = Array.from({ length: 70 }, (_, pos) => [cap, { ...taint, pos }]).flat();
    expect(find([record({ reasons })], "c1#taint").map(({ pos }) => pos)).toEqual([...Array(64).keys()]);
  });

  test("keeps an amount of 0, an absent amount and all 64 bits", () => {
    const { amount: _, ...unassessed } = cap;
    const reasons = [{ ...cap, amount: "0" }, unassessed, { ...cap, amount: "9223372036854775807" }];
    expect(find([record({ reasons })], "c1")).toStrictEqual(reasons.map((reason) => ({ ...reason, at })));
  });

  test("gives the same for any order of records, and junk changes nothing", async () => {
    const records = [record(), record(), record({ at: "later" }), record({ call: "c2" })];
    const noise = fc.array(fc.uint8Array().map((bytes) => ({ name: Prefix, bytes })));
    await fc.assert(
      fc.property(fc.shuffledSubarray(records), noise, (some, bad) => {
        expect(find([...bad, ...some.toReversed()], "c1")).toEqual(find(some, "c1"));
      }),
      { seed: 8 },
    );
  });

  test("reads whatever text was written", async () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...'":\\{},a') }));
    await fc.assert(
      fc.property(text, text, (source, ref) => {
        expect(find([record({ reasons: [{ ...taint, source, ref }] })], "c1#taint")).toHaveLength(1);
      }),
      { seed: 8 },
    );
  });
});

describe("separated", () => {
  const yes = record({ separated: true });
  test.each([
    ["every record that reads says so", [yes, yes, stored("junk"), record({ call: "c2" })], "c1#taint", true],
    ["a node's record says so", [record({ call: "node:pay", separated: true })], "node:pay:taint", true],
    ["the subject is the own gate", [yes], "c1", false],
    ["no record reads", [stored("junk")], "c1#taint", false],
    ["only another call's says so", [yes], "c2#taint", false],
    ["a planted record says so first", [yes, record()], "c1#taint", false],
    ["a planted record says so last", [record(), yes], "c1#taint", false],
  ])("when %s", (_, records, subject, expected) => {
    expect(separated(records, subject)).toBe(expected);
  });
});
