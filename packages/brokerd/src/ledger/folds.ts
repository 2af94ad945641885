import type { AuditEvent, DecisionEvent, SessionView, State } from "@boxmaker/bxcore";
import { AccessBook } from "./access-book.ts";
import { CapBook } from "./cap-book.ts";
import { PinBook } from "./pin-book.ts";
import { RequestBook } from "./request-book.ts";
import type { Snapshot } from "./snapshot.ts";
import { StopBook } from "./stop-book.ts";
import type { Table } from "./table.ts";
import { VouchBook } from "./vouch-book.ts";

/** Where a call's events are in the log. */
export type CallPlaces = readonly [first: number, lastDecision: number, result?: number];

const UNREAD: State = { taint: "public", untrusted: false };

/** Everything that the broker knows, as a function of the log. Recovery and live events take the same path. */
export class Folds {
  readonly sessions: Table<SessionView>;
  readonly calls: Table<CallPlaces>;
  /** The calls that the broker began and that have no result yet. */
  readonly unfinished: Table<Pick<DecisionEvent, "session" | "call" | "tool">>;
  readonly requests: RequestBook;
  readonly caps: CapBook;
  readonly vouches: VouchBook;
  readonly stops: StopBook;
  readonly access: AccessBook;
  readonly pins: PinBook;

  constructor(snapshot: Snapshot, now: () => number = () => Date.now()) {
    this.sessions = snapshot.table("sessions");
    this.calls = snapshot.table("calls");
    this.unfinished = snapshot.table("unfinished");
    this.requests = new RequestBook(snapshot);
    this.caps = new CapBook(snapshot);
    this.vouches = new VouchBook(snapshot, this.requests);
    this.stops = new StopBook(snapshot);
    this.access = new AccessBook(snapshot, now);
    this.pins = new PinBook(snapshot);
  }

  state(session: string): State {
    const { taint, untrusted } = this.sessions.get(session) ?? UNREAD;
    return { taint, untrusted };
  }

  /** A session, its parent, and so on. */
  lineOf(session: string): string[] {
    const parent = this.sessions.get(session)?.raised_by.find((rise) => rise.parent)?.parent;
    return parent === undefined ? [session] : [session, ...this.lineOf(parent)];
  }

  rootOf(session: string): string {
    return this.lineOf(session).at(-1) as string;
  }

  isStopped(session: string): boolean {
    return this.stops.inForce.some(
      (stop) => stop.session === undefined || this.lineOf(session).includes(stop.session),
    );
  }

  apply(event: AuditEvent): void {
    if (event.type === "decision") {
      this.#session(event).decisions += 1;
      // A conflicting call carries an id that belongs to another.
      if (event.reason !== "call_conflict") this.#decided(event);
    } else if (event.type === "state") {
      const session = this.#session(event);
      Object.assign(session, { taint: event.taint, untrusted: event.untrusted });
      session.raised_by.push(event);
    } else if (event.type === "result") {
      const places = this.calls.get(event.call);
      if (places) this.calls.set(event.call, [places[0], places[1], event.seq]);
      this.unfinished.set(event.call, undefined);
    }
    this.requests.apply(event);
    this.caps.apply(event);
    this.vouches.apply(event);
    this.stops.apply(event);
    this.access.apply(event);
    this.pins.apply(event);
  }

  #decided({ session, call, tool, seq, outcome, runner }: DecisionEvent): void {
    const before = this.calls.get(call);
    this.calls.set(call, [before?.[0] ?? seq, seq]);
    if (runner !== "broker") return;
    if (outcome === "allowed") this.unfinished.set(call, { session, call, tool });
    else if (before) this.unfinished.set(call, undefined);
  }

  #session({ session, time }: { session: string; time: string }): SessionView {
    const view = this.sessions.get(session) ?? {
      session,
      ...UNREAD,
      decisions: 0,
      last_active: time,
      raised_by: [],
    };
    view.last_active = time;
    this.sessions.set(session, view);
    return view;
  }
}
