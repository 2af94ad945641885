import type { Progress } from "@boxmaker/brokerd/workbench";
import { count } from "../terminal/layout.ts";
import { note } from "../terminal/output.ts";

const PAUSE_MS = 2000;

/** A line on standard error now and then. A short log ends before the first. */
export function showProgress(): Progress {
  let shownMs = performance.now();
  return (events, fraction) => {
    if (performance.now() - shownMs < PAUSE_MS) return;
    shownMs = performance.now();
    note(`Replayed ${count(events, "event")} (${Math.floor(fraction * 100)}%)`);
  };
}
