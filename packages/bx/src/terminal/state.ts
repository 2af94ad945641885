import type { Class, Outcome, State } from "@boxmaker/bxcore";
import { type Colour, paint } from "./colour.ts";

const CLASS_COLOURS: Record<Class, Colour> = { public: "green", private: "cyan", secret: "magenta" };
const OUTCOME_COLOURS: Record<Outcome, Colour> = { allowed: "green", denied: "red", pending: "yellow" };

/** Such as "private, untrusted". */
export function formatState({ taint, untrusted }: State): string {
  return `${paint(CLASS_COLOURS[taint], taint)}, ${untrusted ? paint("yellow", "untrusted") : "trusted"}`;
}

export function formatOutcome(outcome: Outcome): string {
  return paint(OUTCOME_COLOURS[outcome], outcome);
}
