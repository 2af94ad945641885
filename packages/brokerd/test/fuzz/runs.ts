import * as fc from "fast-check";

export const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 300),
};
export const holds = (...property) => fc.assert(fc.property(...property), RUNS);
export const textOf = (pieces, minLength = 0, maxLength = 12) =>
  fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength });
