import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { AuditEvent, LogQuery, Origin } from "@boxmaker/bxcore";
import { LF } from "./chain.ts";
import type { Ledger } from "./ledger.ts";
import { seqAt } from "./segments.ts";

const FIELDS = ["call", "sandbox", "session", "tool", "outcome", "type"] as const;
/** A follower that is further behind than this is cut off, so that it cannot fill the broker's memory. */
const MAX_LAG_EVENTS = 100_000;
/** An event's own time comes before anything that a caller gave. */
const TIME = /"time":"([^"]+)"/;

/** The synced lines that fit a query, oldest first, up to the event `head`. */
export async function* readLog(ledger: Ledger, query: LogQuery, head: number): AsyncGenerator<string[]> {
  const until = Math.min(head, query.until ?? head);
  const after = query.after ?? 0;
  const segments = ledger.segments.filter(
    ({ firstSeq }, at) => firstSeq <= until && (ledger.segments[at + 1]?.firstSeq ?? Infinity) > after + 1,
  );
  if (query.last === undefined) {
    for (const segment of segments) yield select(await readFile(segment.file), query, until);
    return;
  }
  let newest: string[] = [];
  for (const segment of segments.reverse()) {
    if (newest.length >= query.last) break;
    newest = [...select(await readFile(segment.file), query, until, query.last - newest.length), ...newest];
  }
  yield newest;
}

/** As `readLog`, and then each new line that fits as it is synced, until `signal` aborts. */
export async function* followLog(
  ledger: Ledger,
  query: LogQuery,
  signal: AbortSignal,
): AsyncGenerator<string[]> {
  const fresh: AuditEvent[] = [];
  const keep = (event: AuditEvent): void => {
    if (
      event.seq > (query.after ?? 0) &&
      event.seq <= (query.until ?? event.seq) &&
      fits(event, query) &&
      fresh.length <= MAX_LAG_EVENTS
    )
      fresh.push(event);
  };
  ledger.on("recorded", keep);
  try {
    await ledger.synced();
    const until = ledger.head.seq;
    yield* readLog(ledger, query, until);
    while (!signal.aborted) {
      if (fresh.length > MAX_LAG_EVENTS)
        throw new Error(`a reader fell ${MAX_LAG_EVENTS} events behind the log`);
      const batch = fresh.splice(0).filter(({ seq }) => seq > until);
      await ledger.synced();
      yield batch.map((event) => JSON.stringify(event));
      // An abort only ends the loop.
      if (fresh.length === 0) await once(ledger, "recorded", { signal }).catch(() => undefined);
    }
  } finally {
    ledger.off("recorded", keep);
  }
}

type Fields = Partial<Record<(typeof FIELDS)[number] | "time", string>> & { origin?: Origin };

function fits(event: Fields, query: LogQuery): boolean {
  if (query.since !== undefined && Date.parse(event.time ?? "") < Date.parse(query.since)) return false;
  const valueAt = (field: keyof Fields): unknown =>
    field === "sandbox" && event.origin ? event.origin.sandbox : event[field];
  return FIELDS.every((field) => query[field] === undefined || valueAt(field) === query[field]);
}

/** Jumps to lines that hold the text of one filter, and parses only those, until it has the newest `most`. */
function select(bytes: Buffer, query: LogQuery, until: number, most: number = Infinity): string[] {
  const texts = FIELDS.flatMap((field) =>
    query[field] === undefined ? [] : `"${field}":${JSON.stringify(query[field])}`,
  );
  const [rarest, ...others] = texts;
  const needle = Buffer.from(rarest ?? "{");
  const sinceMs = query.since && Date.parse(query.since);
  const spans: [start: number, end: number][] = [];
  for (let hit = bytes.indexOf(needle), end = 0; hit >= 0; hit = bytes.indexOf(needle, end)) {
    const start = bytes.lastIndexOf(LF, hit) + 1;
    end = bytes.indexOf(LF, hit);
    const seq = seqAt(bytes, start);
    if (end < 0 || seq > until) break;
    if (seq > (query.after ?? 0)) spans.push([start, end]);
  }
  const lines: string[] = [];
  for (const [start, end] of spans.reverse()) {
    if (lines.length === most) break;
    const line = bytes.toString("utf8", start, end);
    if (!others.every((text) => line.includes(text))) continue;
    if (sinceMs && Date.parse(TIME.exec(line)?.[1] ?? "") < sinceMs) continue;
    if (!rarest || fits(JSON.parse(line), query)) lines.push(line);
  }
  return lines.reverse();
}
