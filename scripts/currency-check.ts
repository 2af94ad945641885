// Compares gatereason's currency table, both ways, with codes-all.csv of the datasets/currency-codes project.
import { readFileSync } from "node:fs";
import { exponentOf } from "../packages/gatereason/src/index.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const LAST_COLUMNS = "AlphabeticCode,NumericCode,MinorUnit,WithdrawalDate";

function usage(problem: string): never {
  console.error(`${problem}\nusage: node scripts/currency-check.ts codes-all.csv`);
  process.exit(2);
}

function readLines(file: string = usage("name the list")): string[] {
  try {
    return readFileSync(file, "utf8").trim().split(/\r?\n/);
  } catch (error) {
    return usage(`cannot read ${file}: ${(error as Error).message}`);
  }
}

const [header = "", ...rows] = readLines(process.argv[2]);
if (!header.endsWith(LAST_COLUMNS)) usage(`the list's last columns must be ${LAST_COLUMNS}`);

// Only the names in the first columns hold commas, so the last four can be split off without a parser.
const listed = rows
  .map((row) => row.split(",").slice(-4))
  .filter(([code, , , withdrawn]) => code && !withdrawn)
  .map(([code = "", , digits = ""]) => ({
    code,
    exponent: /^\d$/.test(digits) ? Number(digits) : undefined,
  }));
const codes = new Set(listed.map(({ code }) => code));
const ours = LETTERS.flatMap((a) => LETTERS.flatMap((b) => LETTERS.map((c) => a + b + c))).filter(
  (code) => exponentOf(code) !== undefined,
);

const differences = new Set([
  ...listed
    .filter(({ code, exponent }) => exponentOf(code) !== exponent)
    .map(
      ({ code, exponent }) =>
        `${code}: the list has ${exponent ?? "none"}, the table ${exponentOf(code) ?? "none"}`,
    ),
  ...ours.filter((code) => !codes.has(code)).map((code) => `${code}: in the table, but not a current code`),
]);

for (const difference of differences) console.error(difference);
console.log(`${codes.size} current codes, ${ours.length} in the table, ${differences.size} differences`);
process.exitCode = differences.size > 0 ? 1 : 0;
