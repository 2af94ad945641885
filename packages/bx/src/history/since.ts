import { usageError } from "../exit.ts";
import { parseSpan } from "../terminal/time.ts";

const MOMENT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?))?$/;

/** A span back from now, or a time, as a UTC time. A time with no zone is local, as `bx log` prints it. */
export function parseSince(text: string): string {
  const spanMs = parseSpan(text);
  if (spanMs !== undefined) return new Date(Math.max(0, Date.now() - spanMs)).toISOString();
  const [, day, clock = "00:00"] = MOMENT.exec(text) ?? [];
  const time = new Date(`${day}T${clock}`);
  // `Date` would take 30 February for a day in March.
  if (day && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) {
    return time.toISOString();
  }
  throw usageError(
    `--since "${text}" is not a span or a time; write 30s, 10m, 2h, 7d, 2027-01-31 or "2027-01-31 14:00"`,
  );
}
