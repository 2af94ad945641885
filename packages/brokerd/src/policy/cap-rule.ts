import type { Cap } from "@boxmaker/bxcore";
import type { Measure } from "@boxmaker/gatereason";
import type { GateTerms } from "./rule.ts";

/** A cap as it was loaded. */
export interface CapRule extends GateTerms, Measure {
  readonly cap: Cap;
  readonly file: string;
  readonly sha256: string;
}

/** Totals belong to a cap's name, currency and kind of span, so they outlive a change of its limit. */
export function counterOf({ cap, currency }: CapRule, session: string | null, key: string | null): string {
  return JSON.stringify([cap.name, currency, session, key]);
}

/** What every counter of a cap starts with. */
export function counterPrefixOf({ cap, currency }: CapRule): string {
  return `${JSON.stringify([cap.name, currency]).slice(0, -1)},`;
}
