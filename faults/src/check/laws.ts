// The one checker. Each part yields the law that is broken, and how.
import { checkCaps, checkOnce, checkPermissions, checkRepeats } from "./calls.ts";
import { checkConsole } from "./console.ts";
import type { Evidence } from "./evidence.ts";
import { checkContent, checkStates } from "./labels.ts";
import { checkLogs, checkRecordedFirst } from "./records.ts";
import { checkTurns } from "./turns.ts";

export type Violation = [law: string, how: string];

const PARTS = [
  checkLogs,
  checkRecordedFirst,
  checkOnce,
  checkRepeats,
  checkPermissions,
  checkStates,
  checkContent,
  checkTurns,
  checkCaps,
  checkConsole,
];

export function checkLaws(evidence: Evidence): Violation[] {
  return PARTS.flatMap((check) => [...check(evidence)]);
}
