import {
  type AuditEvent,
  NO_YES,
  type RequestOpened,
  type Tally,
  Term,
  type Verdict,
  withYes,
} from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

/** How long a yes waits for the caller who runs the tool. */
const APPROVAL_LIFE_MS = 15 * 60_000;
/** How long an answer waits for a retry that comes under a new call id. */
const ANSWER_LIFE_MS = 60 * 60_000;

const MAX_RECORDS = 16;

/** A request from when it opens until its answer has reached the agent. */
export interface LiveRequest extends Tally {
  readonly opened: RequestOpened;

  /** Its gate-reason records, to be shown. */
  readonly records: { name: string; record: string }[];
  /** A yes asked to vouch for its destinations. That takes effect when its call is allowed. */
  remember?: true;
  /** The shortest term that a yes has given for its host. */
  term?: Term | undefined;
  /** A person's no, with their reason. */
  denial?: { readonly reason: string | undefined };
  /** Its call has been allowed or denied, and only the answer is left to hand over. */
  settled: boolean;
  expiresMs: number;
}

export interface Reviewed {
  readonly sandbox: string;
  readonly verdict: Verdict;
  /** The host or the tool. */
  readonly subject: string;
}

export function isApproved({ opened, approved }: LiveRequest): boolean {
  return opened.gates.every((gate) => approved.includes(gate));
}

export function isOverdue({ expiresMs }: LiveRequest): boolean {
  return expiresMs <= Date.now();
}

export function awaitsReview(request: LiveRequest): boolean {
  return !request.settled && !request.denial && !isApproved(request) && !isOverdue(request);
}

/** The fold of requests. Live ones are few, so they are all in memory. */
export class RequestBook {
  readonly #stored: Table<LiveRequest>;
  readonly #callOf: Table<string>;
  /** By the id of a review from the console, what it did. */
  readonly reviews: Table<Reviewed>;
  readonly #byId = new Map<string, LiveRequest>();
  readonly #byCall = new Map<string, LiveRequest>();
  readonly #byDigest = new Map<string, LiveRequest>();
  readonly #bySession = new Map<string, Set<LiveRequest>>();
  readonly #settled = new Set<LiveRequest>();

  constructor(snapshot: Snapshot) {
    this.#stored = snapshot.table("requests");
    this.#callOf = snapshot.table("request_calls");
    this.reviews = snapshot.table("reviews");
    for (const request of this.#stored.values().sort((a, b) => a.opened.seq - b.opened.seq))
      this.#keep(request);
  }

  get size(): number {
    return this.#byId.size;
  }

  /** Oldest first. */
  all(): LiveRequest[] {
    return [...this.#byId.values()];
  }

  /** Oldest first. */
  inSession(session: string): ReadonlySet<LiveRequest> {
    return this.#bySession.get(session) ?? new Set();
  }

  settled(): LiveRequest[] {
    return [...this.#settled];
  }

  get(id: string | undefined): LiveRequest | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  of(call: string): LiveRequest | undefined {
    return this.#byCall.get(call);
  }

  /** The newest request of the same session, tool and arguments. */
  like(digest: string): LiveRequest | undefined {
    return this.#byDigest.get(digest);
  }

  /** The call that a request, live or not, was opened for. */
  callOf(id: string): string | undefined {
    return this.#callOf.get(id);
  }

  apply(event: AuditEvent): void {
    if (event.type === "request" && event.status === "open") {
      const request = {
        opened: event,
        ...NO_YES,
        records: [],
        settled: false,
        expiresMs: Date.parse(event.expires),
      };
      this.#keep(request);
      this.#stored.set(event.request, request);
      this.#callOf.set(event.request, event.call);
      return;
    }
    const request =
      event.type === "gate_reason" ? this.of(event.call) : "request" in event && this.get(event.request);
    if (!request) return;
    const { request: id, call, digest, session } = request.opened;
    this.#stored.set(id, event.type === "request" ? undefined : request);
    if (event.type === "request") {
      this.#byId.delete(id);
      this.#byCall.delete(call);
      this.#settled.delete(request);
      this.#bySession.get(session)?.delete(request);
      if (this.inSession(session).size === 0) this.#bySession.delete(session);
      if (this.like(digest) === request) this.#byDigest.delete(digest);
    } else if (event.type === "approval") {
      if (event.verdict === "denied") request.denial = { reason: event.reason };
      else Object.assign(request, withYes(request.opened, request, event));
      request.remember ??= event.remember;
      const { origin, opens, tool } = request.opened;
      if (event.review)
        this.reviews.set(event.review, {
          sandbox: origin?.sandbox ?? session,
          verdict: event.verdict,
          subject: opens ?? tool,
        });
      request.term = Term.options.find((term) => term === request.term || term === event.term);
      if (isApproved(request)) request.expiresMs = Date.parse(event.time) + APPROVAL_LIFE_MS;
    } else if (event.type === "gate_reason") {
      if (request.records.length < MAX_RECORDS)
        request.records.push({ name: event.name, record: event.record });
    } else if (event.type === "decision" && event.outcome !== "pending") {
      request.settled = true;
      this.#settled.add(request);
      request.expiresMs = Date.parse(event.time) + ANSWER_LIFE_MS;
    }
  }

  #keep(request: LiveRequest): void {
    this.#byId.set(request.opened.request, request);
    this.#byCall.set(request.opened.call, request);
    this.#byDigest.set(request.opened.digest, request);
    const { session } = request.opened;
    this.#bySession.set(session, (this.#bySession.get(session) ?? new Set<LiveRequest>()).add(request));
    if (request.settled) this.#settled.add(request);
  }
}
