import type { Outcome } from "./trial.ts";

export interface Row {
  readonly name: string;
  readonly small: Outcome;
  readonly large: Outcome;
}

/** One run of each bears no more digits than these. */
const spelled = (ms: number): string =>
  Math.max(1, Math.round(ms)).toLocaleString("en", { maximumSignificantDigits: 2 });

const timeOf = (outcome: Outcome): string => ("failure" in outcome ? "failed" : spelled(outcome.ms));

const waitOf = (outcome: Outcome): string =>
  "failure" in outcome || outcome.waitMs === undefined ? "" : spelled(outcome.waitMs);

export function markdownOf(rows: readonly Row[]): string {
  return [
    "| What | Small, ms | Large, ms | Longest wait, small | Longest wait, large |",
    "|---|--:|--:|--:|--:|",
    ...rows.map(
      ({ name, small, large }) =>
        `| ${[name, timeOf(small), timeOf(large), waitOf(small), waitOf(large)].join(" | ")} |`,
    ),
  ].join("\n");
}
