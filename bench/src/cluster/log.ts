import { hash } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type DecisionRecord,
  type Enrolment,
  GENESIS,
  type LinkStatus,
  type Page,
  type PageQuery,
  type Position,
  type RequestChange,
  type ReviewApplied,
  ReviewStatement,
  type Signed,
} from "@boxmaker/bxcore";
import { openSigned } from "@boxmaker/servicekit";
import { opened } from "../../../packages/console-api/test/link/messages.ts";
import type { Broker } from "../../../packages/forwarder/src/index.ts";

const PAGE_EVENTS = 2000;
const HOSTS = 200;
/** A decision's time is its number, which tells it from every other and leaves the row its usual size. */
export const EPOCH_MS = Date.now() - 3_600_000;

/** Stands in for one machine's brokerd, in memory. It checks each review's signature as brokerd does. */
export class SimulatedLog implements Broker {
  decisions = 0;
  /** When each review first arrived, by its request. */
  readonly reviewed = new Map<string, number>();
  readonly enrolment: Enrolment;
  /** A decision's number, or a step in a request's life. */
  readonly #events: (number | RequestChange)[] = [];
  readonly #stirs = new EventEmitter();

  constructor(enrolment: Enrolment) {
    this.enrolment = enrolment;
  }

  get length(): number {
    return this.#events.length;
  }

  decide(count: number): void {
    for (let made = 0; made < count; made++) this.#events.push(++this.decisions);
  }

  /** Opens a request, and gives its version. */
  ask(id: string): string {
    const change = opened(id) as Extract<RequestChange, { type: "opened" }>;
    this.#events.push(change);
    this.#stirs.emit("stir");
    return change.request.version;
  }

  async status(): Promise<LinkStatus> {
    return { revision: 0, revoked: false, head: this.#at(this.length) };
  }

  async page({ after }: PageQuery): Promise<Page> {
    // As a socket would. Otherwise one machine's backlog keeps the thread from all the others' replies.
    await nextTurn();
    const start = after ?? this.#at(0);
    const events = this.#events.slice(start.seq, start.seq + PAGE_EVENTS);
    const end = this.#at(start.seq + events.length);
    return {
      start,
      end,
      records: events.filter((event) => typeof event === "number").map((number) => this.#record(number)),
      changes: events.filter((event) => typeof event !== "number"),
      more: end.seq < this.length,
    };
  }

  async applyReview(signed: Signed): Promise<ReviewApplied> {
    const { id, machine, request, verdict, gates, by } = openSigned(
      this.enrolment.key,
      signed,
      ReviewStatement,
    );
    if (machine !== this.enrolment.machine) throw new Error("a review came to the wrong machine");
    if (!this.reviewed.has(request)) {
      this.reviewed.set(request, performance.now());
      const time = new Date().toISOString();
      this.#events.push(
        { type: "reviewed", request, time, verdict, gates, by, signers: [], term: null, review: id },
        { type: "closed", request, time, as: verdict },
      );
    }
    return { applied: true, sandbox: "web", verdict, subject: request };
  }

  loadRevision(): Promise<never> {
    return Promise.reject(new Error("this run publishes no revision"));
  }

  revoked(): Promise<never> {
    return Promise.reject(new Error("this run revokes no machine"));
  }

  async *stirs(signal: AbortSignal): AsyncGenerator<unknown> {
    yield* on(this.#stirs, "stir", { signal });
  }

  #at(seq: number): Position {
    const log = hash("sha256", this.enrolment.machine);
    return {
      log,
      seq,
      sha256: seq ? hash("sha256", `${log}${seq}`) : GENESIS,
      time: new Date(EPOCH_MS).toISOString(),
    };
  }

  #record(number: number): DecisionRecord {
    const denied = number % 20 === 0;
    return {
      time: new Date(EPOCH_MS + number).toISOString(),
      sandbox: `project-${number % 3}`,
      machine: this.enrolment.machine,
      revision: 0,
      kind: "connect",
      outcome: denied ? "denied" : "allowed",
      destination: `service-${number % HOSTS}.example.com:443`,
      program: "curl",
      rule: denied ? null : "team:documentation",
      reason: denied ? "no_grant" : null,
    };
  }
}
