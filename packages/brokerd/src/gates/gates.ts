import { EventEmitter, once } from "node:events";
import type { DecisionEvent, ErrorCode } from "@boxmaker/bxcore";
import { isHopeless } from "@boxmaker/bxcore";
import { recordDecision, sourceOf } from "../calls/decision-record.ts";
import type { Dispatcher, World } from "../calls/dispatcher.ts";
import type { Intent } from "../calls/intent.ts";
import { type Case, isRefused, type Judgement, judge, refuse } from "../calls/judge.ts";
import { APPROVAL_USED } from "../calls/reply.ts";
import { awaitsReview, isApproved, isOverdue, type LiveRequest } from "../ledger/request-book.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { requestsForHost } from "./access.ts";
import { TOO_FEW } from "./terms.ts";

const EXPIRED =
  "nobody approved this call in time, or the approval went unused; send it under a new id to ask again";
const LOST = "the arguments of this call were lost; send it under a new id";
const MOVED = "the path came to name another file while the call waited";

/** Moves waiting calls on. Law 7: a call runs only as the version that was approved, and only once. */
export class Gates {
  readonly #world: World;
  readonly #dispatcher: Dispatcher;
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(world: World, dispatcher: Dispatcher) {
    this.#world = world;
    this.#dispatcher = dispatcher;
    world.ledger.on("recorded", (event) => {
      if ("request" in event && event.request !== undefined) this.#changes.emit(event.request);
    });
  }

  /** An agent's request for a host takes the place of its session's earlier ones for that host. */
  replaceEarlier(pending: DecisionEvent, policy: LoadedPolicy): void {
    const book = this.#world.ledger.folds.requests;
    const opens = book.get(pending.request)?.opened.opens;
    for (const request of opens === undefined ? [] : requestsForHost(book, pending.session, opens)) {
      if (
        request.opened.request !== pending.request &&
        request.opened.tool === pending.tool &&
        awaitsReview(request)
      )
        this.end(
          request,
          policy,
          "cancelled",
          `request ${pending.request} has taken its place`,
          "superseded",
        );
    }
  }

  /** Joins a new call to the live request of an identical one, if there is one. */
  attach(intent: Intent, policy: LoadedPolicy): DecisionEvent | undefined {
    const { ledger } = this.#world;
    const request = ledger.folds.requests.like(intent.digest);
    if (request && isOverdue(request)) this.#expire(request, policy);
    if (!request || !ledger.folds.requests.get(request.opened.request)) return undefined;
    const judgement = judge(this.#dispatcher.caseOf(intent, policy));
    if (isRefused(judgement)) return undefined;
    return recordDecision(ledger, judgement, {
      outcome: "pending",
      request: request.opened.request,
      joined: request.opened.call,
    });
  }

  /** The decision that stands for a pending call now that `taker` asks. `undefined` if its request is gone. */
  resume(pending: DecisionEvent, taker: string, policy: LoadedPolicy): DecisionEvent | undefined {
    const request = this.#world.ledger.folds.requests.get(pending.request);
    if (!request || request.settled) return undefined;
    return isOverdue(request)
      ? this.#expire(request, policy)
      : (this.advance(request, policy, taker) ?? pending);
  }

  /** Decides a waiting call again. If it is no longer what its request says, returns the decision that replaces it. */
  refresh(request: LiveRequest, policy: LoadedPolicy): DecisionEvent | undefined {
    const judgement = this.#judgeAgain(request, policy);
    return this.#isOutdated(request, judgement) ? this.#replace(request, judgement) : undefined;
  }

  /** Denies a waiting call, and leaves no answer for a later retry to collect. */
  end(
    request: LiveRequest,
    policy: LoadedPolicy,
    reason: ErrorCode,
    detail: string,
    status: "answered" | "superseded" = "answered",
  ): void {
    this.#deny(request, policy, reason, detail);
    this.#world.requests.close(request, status);
  }

  /** Ends what has expired, and finishes what a crash left between a review and its effect. */
  sweep(policy: LoadedPolicy): void {
    for (const request of this.#world.ledger.folds.requests.all()) {
      if (isOverdue(request)) this.#expire(request, policy);
      else if (!request.settled && !awaitsReview(request)) this.advance(request, policy, undefined);
    }
  }

  /** Waits for something to happen to a request. False if `signal` or the deadline, by `performance.now()`, comes first. */
  async moved(id: string, policy: LoadedPolicy, deadlineMs: number, signal: AbortSignal): Promise<boolean> {
    const leftMs = Math.ceil(deadlineMs - performance.now());
    if (leftMs <= 0 || signal.aborted) return false;
    const request = this.#world.ledger.folds.requests.get(id);
    if (!request || request.settled || (isApproved(request) && !policy.fault)) return true;
    return once(this.#changes, id, { signal: AbortSignal.any([signal, AbortSignal.timeout(leftMs)]) }).then(
      () => true,
      () => false,
    );
  }

  /** Decides the call again and acts on it. Returns the decision, if there was one to make. */
  advance(request: LiveRequest, policy: LoadedPolicy, taker: string | undefined): DecisionEvent | undefined {
    const { request: id, runner, call } = request.opened;
    if (request.denial) {
      const { reason } = request.denial;
      return this.#deny(request, policy, "denied_by_person", reason ?? "the person denied this call");
    }
    if (isHopeless(request.opened, request.signers))
      return this.#deny(request, policy, "too_few_approvers", TOO_FEW);
    // A slip in a grants file runs nothing, but it does not cost everyone their place in the queue.
    if (policy.fault) return undefined;
    const judgement = this.#judgeAgain(request, policy);
    if (this.#isOutdated(request, judgement)) return this.#replace(request, judgement);
    if (judgement.decision.outcome === "pending" && !isApproved(request)) return undefined;
    if (runner === "broker" || taker === call) return this.#dispatcher.enact(judgement, id);
    if (taker === undefined) return undefined;
    const taken = this.#dispatcher.enact({ ...judgement, intent: { ...judgement.intent, call: taker } }, id);
    this.end(request, policy, "approval_used", APPROVAL_USED);
    return taken;
  }

  #judgeAgain(request: LiveRequest, policy: LoadedPolicy): Judgement {
    const exact = this.#world.requests.argumentsOf(request.opened);
    if (!exact) return refuse(this.#caseOf(request, policy), "state_unreadable", LOST);
    const judgement = judge(this.#caseOf(request, policy, exact));
    const path = judgement.question?.call.path;
    const moved = path && path.real !== sourceOf(request.opened);
    return moved && !isRefused(judgement) ? refuse(judgement, "path_changed", MOVED) : judgement;
  }

  #isOutdated({ opened }: LiveRequest, judgement: Judgement): boolean {
    return (
      isRefused(judgement) ||
      (judgement.decision.outcome === "pending" &&
        this.#world.requests.versionOf(judgement) !== opened.version)
    );
  }

  /** Denies the call, or asks again under a new request. */
  #replace({ opened }: LiveRequest, judgement: Judgement): DecisionEvent {
    return this.#dispatcher.enact(judgement, isRefused(judgement) ? opened.request : undefined);
  }

  /** Closes a request whose time is up. Returns the denial, if its call had no answer yet. */
  #expire(request: LiveRequest, policy: LoadedPolicy): DecisionEvent | undefined {
    const denial = request.settled ? undefined : this.#deny(request, policy, "request_expired", EXPIRED);
    this.#world.requests.close(request, "expired");
    return denial;
  }

  #deny(request: LiveRequest, policy: LoadedPolicy, reason: ErrorCode, detail: string): DecisionEvent {
    const exact = this.#world.requests.argumentsOf(request.opened);
    return this.#replace(request, refuse(this.#caseOf(request, policy, exact), reason, detail));
  }

  #caseOf({ opened }: LiveRequest, policy: LoadedPolicy, args = opened.arguments): Case {
    const { session, call, tool, runner, cwd, digest, hop, origin, label, spelled } = opened;
    return this.#dispatcher.caseOf(
      { session, call, tool, runner, arguments: args, spelled, cwd, digest, hop, origin, carried: label },
      policy,
    );
  }
}
