import type { AuditEvent, DecisionEvent, RequestOpened } from "@boxmaker/bxcore";
import { NO_YES, type Tally, withYes } from "@boxmaker/bxcore";
import { type Change, type Notice, noticeOf, type Summary, summarise } from "./notice.ts";

type Approval = Extract<AuditEvent, { type: "approval" }>;

const CLOSED_AS = { answered: "withdrawn", superseded: "replaced", expired: "expired" } as const;

/** A request whose call has no answer yet. It holds no arguments. */
interface Tracked {
  readonly seq: number;
  readonly summary: Summary;
  readonly terms: Pick<RequestOpened, "quorums">;
  tally: Tally;
  approved: boolean;
}

/**
 * Turns events into notices. The broker's own book cannot serve: it has forgotten a request by the time a
 * slow receiver gets to it. This holds no more requests than that book did at the same place in the log.
 */
export class Tracker {
  readonly #requests = new Map<string, Tracked>();
  readonly #isSecret: (session: string) => boolean;

  constructor(isSecret: (session: string) => boolean) {
    this.#isSecret = isSecret;
  }

  /** Where the oldest tracked request opened. */
  get oldestSeq(): number | undefined {
    return this.#requests.values().next().value?.seq;
  }

  /** Lazy: when a notice is yielded, nothing after its event has been applied. */
  *notices(events: readonly AuditEvent[]): Generator<{ seq: number; notice: Notice }> {
    for (const [at, event] of events.entries()) {
      if (event.type === "request" && event.status === "open") this.#open(event, recordsAfter(events, at));
      const tracked = "request" in event ? this.#requests.get(event.request ?? "") : undefined;
      const change = tracked && this.#apply(tracked, event);
      if (change) yield { seq: event.seq, notice: noticeOf(event, tracked.summary, change) };
    }
  }

  #open(opened: RequestOpened, records: { name: string; record: string }[]): void {
    this.#requests.set(opened.request, {
      seq: opened.seq,
      summary: summarise(opened, records, this.#isSecret(opened.session)),
      terms: { quorums: opened.quorums },
      tally: NO_YES,
      approved: false,
    });
  }

  #apply(tracked: Tracked, event: AuditEvent): Change | undefined {
    if (event.type === "approval") return countYes(tracked, event) ? { status: "approved" } : undefined;
    if (event.type === "request") {
      if (event.status === "open") return { status: "waiting" };
      this.#requests.delete(event.request);
      return { status: CLOSED_AS[event.status] };
    }
    if (event.type !== "decision" || event.outcome === "pending") return undefined;
    this.#requests.delete(tracked.summary.request);
    if (event.outcome === "denied") return denial(event);
    return tracked.approved ? undefined : { status: "approved" };
  }
}

function recordsAfter(events: readonly AuditEvent[], at: number): { name: string; record: string }[] {
  const records: { name: string; record: string }[] = [];
  for (let next = events[at + 1]; next?.type === "gate_reason"; next = events[at + 1 + records.length])
    records.push(next);
  return records;
}

/** True for the yes that completes the request. A no is told by the decision that follows it. */
function countYes(tracked: Tracked, approval: Approval): boolean {
  if (approval.verdict === "denied" || tracked.approved) return false;
  tracked.tally = withYes(tracked.terms, tracked.tally, approval);
  tracked.approved = tracked.summary.gates.every((gate) => tracked.tally.approved.includes(gate));
  return tracked.approved;
}

function denial({ reason }: DecisionEvent): Change {
  if (reason === "request_expired") return { status: "expired" };
  return reason === "cancelled" ? { status: "withdrawn" } : { status: "denied", code: reason };
}
