import type { LogQuery, Origin } from "@boxmaker/bxcore";
import { LF } from "./chain.ts";
import { seqAt } from "./segments.ts";

/** From the one that tends to fit the fewest events. */
export const FIELDS = ["call", "sandbox", "session", "tool", "outcome", "type"] as const;
export type Field = (typeof FIELDS)[number];

/** What a filter looks at in an event. */
export type Fields = Partial<Record<Field | "time", string>> & { origin?: Origin };

/** An event's own time comes before anything that a caller gave. */
const TIME = /"time":"([^"]+)"/;

export function valueAt(event: Fields, field: Field): string | undefined {
  return field === "sandbox" && event.origin ? event.origin.sandbox : event[field];
}

export function fits(event: Fields, query: LogQuery): boolean {
  if (query.since !== undefined && Date.parse(event.time ?? "") < Date.parse(query.since)) return false;
  return FIELDS.every((field) => query[field] === undefined || valueAt(event, field) === query[field]);
}

/** The lines that fit, up to the event `until`. It jumps to those that hold the text of each filter, and parses only them. */
export function linesFitting(bytes: Buffer, query: LogQuery, until: number): string[] {
  const [rarest, ...others] = FIELDS.flatMap((field) =>
    query[field] === undefined ? [] : `${field}":${JSON.stringify(query[field])}`,
  );
  const needle = Buffer.from(rarest ?? "{");
  const sinceMs = query.since && Date.parse(query.since);
  const lines: string[] = [];
  for (let hit = bytes.indexOf(needle), end = 0; hit >= 0; hit = bytes.indexOf(needle, end)) {
    const start = bytes.lastIndexOf(LF, hit) + 1;
    end = bytes.indexOf(LF, hit);
    const seq = seqAt(bytes, start);
    if (end < 0 || seq > until) break;
    if (!(seq > (query.after ?? 0))) continue;
    const line = bytes.toString("utf8", start, end);
    if (!others.every((text) => line.includes(text))) continue;
    if (sinceMs && Date.parse(TIME.exec(line)?.[1] ?? "") < sinceMs) continue;
    if (!rarest || fits(JSON.parse(line), query)) lines.push(line);
  }
  return lines;
}
