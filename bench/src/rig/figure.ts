import type { Run } from "./run.ts";

export interface Figure {
  readonly figure: string;
  readonly value: number;
  readonly target: { readonly atLeast: number } | { readonly atMost: number };
  /** The measurements behind the value. Each name ends with its unit. */
  readonly raw: Readonly<Record<string, number>>;
  readonly note?: string;
}

export type Group = (run: Run) => AsyncIterable<Figure>;

export function isMet({ value, target }: Figure): boolean {
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}
