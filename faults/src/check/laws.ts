// The one checker. Each part yields the law that is broken, and how.
import { checkCaps, checkLabels, checkPermissions } from "./calls.ts";
import type { Evidence } from "./evidence.ts";
import { checkChain, checkConsole, checkRecordedFirst } from "./records.ts";

export type Violation = [law: string, how: string];

export function checkLaws(evidence: Evidence): Violation[] {
  const parts = [checkChain, checkRecordedFirst, checkPermissions, checkLabels, checkCaps, checkConsole];
  return parts.flatMap((check) => [...check(evidence)]);
}
