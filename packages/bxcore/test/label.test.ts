import { expect, test } from "vitest";
import { CLASSES, join, raises, stateOf } from "../src/index.ts";

test("a join is the higher class, untrusted if either is, and `raises` says whether it differs", () => {
  const labels = CLASSES.flatMap((name) => [false, true].map((untrusted) => ({ class: name, untrusted })));
  for (const [one, other] of labels.flatMap((a) => labels.map((b) => [a, b]))) {
    const expected = {
      class: CLASSES[Math.max(CLASSES.indexOf(one.class), CLASSES.indexOf(other.class))],
      untrusted: one.untrusted || other.untrusted,
    };
    expect(join(one, other)).toEqual(expected);
    expect(raises(stateOf(one), other)).toBe(JSON.stringify(expected) !== JSON.stringify(one));
  }
});
