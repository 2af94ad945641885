import { expect, test } from "vitest";
import { hasTooManyValues, MAX_MESSAGE_VALUES } from "../src/service/json-size.ts";

const tooMany = (value) => hasTooManyValues(Buffer.from(JSON.stringify(value)));

test("values are counted up to the limit, and text is one value whatever it holds", () => {
  const zeros = Array(MAX_MESSAGE_VALUES).fill(0);
  expect(tooMany(zeros)).toBe(false);
  expect(tooMany(["\\", ...zeros])).toBe(true);
  expect(tooMany([`"${JSON.stringify(zeros)},{`])).toBe(false);
});
