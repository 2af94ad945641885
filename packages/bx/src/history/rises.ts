import type { StateEvent } from "@boxmaker/bxcore";
import { paint } from "../terminal/colour.ts";
import { columns } from "../terminal/layout.ts";
import { formatRead } from "../terminal/request.ts";
import { formatState } from "../terminal/state.ts";
import { formatTime } from "../terminal/time.ts";

/** The reads that raised a session, oldest first. */
export function formatRises(rises: readonly StateEvent[]): string {
  const rows = rises.map((rise) => [
    paint("dim", formatTime(rise.time)),
    `to ${formatState(rise)}`,
    `by ${formatRead(rise)}`,
  ]);
  const body = rows.length > 0 ? columns(rows, "  ") : "  Nothing: a session starts public and trusted.";
  return `${paint("bold", "What raised the session")}\n${body}`;
}
