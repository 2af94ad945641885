import { addAbortListener } from "node:events";
import type { AuditEvent } from "@boxmaker/bxcore";
import type { Ledger } from "../ledger/ledger.ts";
import { readLog } from "../ledger/log-reader.ts";

/** A reader that is further behind than this goes back to the files, so a dead receiver fills no memory. */
const MAX_QUEUED_EVENTS = 512;
/** A log without requests still moves the cursor this often, which bounds what a restart reads again. */
const EVENTS_PER_ADVANCE = 4096;

/** Every event about requests up to `until` that no earlier batch held. It never splits one turn's events. */
export interface Batch {
  readonly events: readonly AuditEvent[];
  readonly until: number;
}

function isAboutRequest(event: AuditEvent): boolean {
  return event.type === "gate_reason" || ("request" in event && event.request !== undefined);
}

/** Most lines are about no request, and are not worth parsing. */
function eventsIn(lines: readonly string[]): AuditEvent[] {
  return lines
    .filter((line) => line.includes('"request":"') || line.includes('"type":"gate_reason"'))
    .map((line) => JSON.parse(line) as AuditEvent)
    .filter(isAboutRequest);
}

/** The synced events about requests that follow the event `after`, in order, until `signal` aborts. */
export async function* followRequests(
  ledger: Ledger,
  after: number,
  signal: AbortSignal,
): AsyncGenerator<Batch> {
  let queued: AuditEvent[] = [];
  let behind = true;
  let wake = (): void => undefined;
  // This runs inside each decision, so it only takes note.
  const note = (event: AuditEvent): void => {
    if (isAboutRequest(event) || event.seq % EVENTS_PER_ADVANCE === 0) {
      if (queued.length < MAX_QUEUED_EVENTS) queued.push(event);
      else behind = true;
      wake();
    }
  };
  using _listener = addAbortListener(signal, () => wake());
  ledger.on("recorded", note);
  try {
    for (let read = after; !signal.aborted; ) {
      if (!behind && queued.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
        continue;
      }
      const [fresh, fromFiles] = [queued, behind];
      [queued, behind] = [[], false];
      await ledger.synced();
      const until = fromFiles ? ledger.head.seq : Math.max(read, fresh.at(-1)?.seq ?? read);
      if (fromFiles) yield* catchUp(ledger, read, until, signal);
      else yield { events: fresh.filter((event) => event.seq > read && isAboutRequest(event)), until };
      read = until;
    }
  } finally {
    ledger.off("recorded", note);
  }
}

/** Each batch moves a hook's cursor on disk, so a stretch with nothing to tell makes few. */
async function* catchUp(
  ledger: Ledger,
  after: number,
  until: number,
  signal: AbortSignal,
): AsyncGenerator<Batch> {
  if (after >= until) return;
  let told = after;
  for await (const lines of readLog(ledger, { after }, until)) {
    if (signal.aborted) return;
    const last = lines.at(-1);
    if (last === undefined) continue;
    const batch = { events: eventsIn(lines), until: (JSON.parse(last) as AuditEvent).seq };
    if (batch.events.length === 0 && batch.until < Math.min(until, told + EVENTS_PER_ADVANCE)) continue;
    told = batch.until;
    yield batch;
  }
}
