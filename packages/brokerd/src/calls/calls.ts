import { setTimeout as sleep } from "node:timers/promises";
import { type CallRef, type CallReply, type DecisionEvent, errnoOf, reviewPlaceOf } from "@boxmaker/bxcore";
import type { Gates } from "../gates/gates.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { Allowance } from "./allowance.ts";
import { raiseByDecision, recordDecision, sourceOf } from "./decision-record.ts";
import type { Dispatcher, World } from "./dispatcher.ts";
import type { Intent } from "./intent.ts";
import { judge, refuse } from "./judge.ts";
import { APPROVAL_USED, replyIfBegun, replyOf, unrecordedDenial } from "./reply.ts";
import type { Standing } from "./runs.ts";

const CONFLICT = "this id belongs to another call; use a new one";

const LOST_IN_CRASH = "a crash lost the request for this call's redirect; send it under a new id";

/** The way in for every call. Law 6: an id is decided once, and after that only answered. */
export class Calls {
  readonly #world: World;
  readonly #dispatcher: Dispatcher;
  readonly #gates: Gates;
  readonly #allowance = new Allowance();

  constructor(world: World, dispatcher: Dispatcher, gates: Gates) {
    this.#world = world;
    this.#dispatcher = dispatcher;
    this.#gates = gates;
  }

  /** `departure` gives a signal that aborts when nobody is left to hear the answer. `fresh` was read just now. */
  async submit(
    intent: Intent,
    waitMs: number,
    departure: () => AbortSignal,
    fresh?: LoadedPolicy,
  ): Promise<CallReply> {
    const deadlineMs = performance.now() + waitMs;
    try {
      let awaited: string | undefined;
      for (;;) {
        const policy = (awaited === undefined && fresh) || (await this.#world.policies.current());
        const reply = await this.#answer(intent, policy, awaited === undefined);
        awaited ??= reply.request;
        // A caller is told at once when another request takes the place of the one that it waited for.
        if (awaited === undefined || reply.request !== awaited) return reply;
        if (!(await this.#gates.moved(awaited, policy, deadlineMs, departure()))) return reply;
      }
    } catch (error) {
      const inSnapshot = errnoOf(error) === "ERR_SQLITE_ERROR";
      const cause = inSnapshot ? this.#world.ledger.distrustSnapshot(error) : error;
      return replyIfBegun(this.#world.ledger, intent) ?? unrecordedDenial(intent.call, cause);
    }
  }

  async cancel({ session, call }: CallRef): Promise<{ cancelled: boolean }> {
    const policy = await this.#world.policies.current();
    const own = this.#world.ledger.lastDecision(call);
    if (own?.session !== session) return { cancelled: false };
    const lead = own.joined ?? call;
    const request = this.#world.requests.heldFor(lead);
    const waits = request !== undefined && !request.settled;
    if (waits) this.#gates.end(request, policy, "cancelled", "the call was withdrawn");
    const cancelled = waits || this.#dispatcher.abort(lead);
    return this.#world.ledger.whenSynced({ cancelled });
  }

  /** Up to its first `await` this is one step, so that racing calls see each other's decisions. */
  async #answer(intent: Intent, policy: LoadedPolicy, arriving: boolean): Promise<CallReply> {
    const { ledger, requests } = this.#world;
    const known = this.#world.ledger.lastDecision(intent.call);
    const conflicts = known !== undefined && known.digest !== intent.digest;
    const answered = known && !conflicts && known.outcome !== "pending" && !requests.heldFor(known.call);
    // Of two waits under one id, the first to wake takes the permission.
    const replayed = answered && (arriving || (known.runner === "caller" && known.outcome === "allowed"));
    const decision = conflicts
      ? recordDecision(ledger, refuse(this.#dispatcher.caseOf(intent, policy), "call_conflict", CONFLICT))
      : this.#bringUpToDate(intent, policy, known);
    const deniedNow = decision.outcome === "denied" && (conflicts || !known);
    const holdMs = deniedNow ? this.#allowance.charge(ledger.folds.rootOf(intent.session), decision) : 0;

    const running = conflicts ? undefined : this.#dispatcher.running(decision.call);
    const standing = running
      ? await running
      : known || decision.request
        ? this.#standing(decision)
        : { decision };
    const reply = replyOf(intent.call, standing, ledger.folds.state(intent.session));
    const waiting = reply.request === undefined ? undefined : ledger.folds.requests.get(reply.request);
    const place = waiting && reviewPlaceOf(waiting.opened);
    if (place) reply.review_at = place;
    try {
      if (!conflicts && reply.outcome !== "pending") requests.handOver(standing.decision);
      await ledger.synced();
    } catch (error) {
      // The tool has run, so a failed log must not make this look like a denial.
      if (running) return replyOf(intent.call, { decision }, reply.state);
      throw error;
    }
    if (holdMs > 0) await sleep(holdMs);
    return replayed ? { ...reply, replayed } : reply;
  }

  /** The newest decision on this call, or on the one that it has joined, after making any that is due. */
  #bringUpToDate(intent: Intent, policy: LoadedPolicy, known: DecisionEvent | undefined): DecisionEvent {
    const own = known ?? this.#gates.attach(intent, policy);
    const last = own?.joined ? this.#world.ledger.lastDecision(own.joined) : own;
    const anew = this.#dispatcher.caseOf(intent, policy);
    if (last?.outcome === "allowed" && last.runner === "caller" && last.call !== intent.call) {
      return this.#dispatcher.enact(refuse(anew, "approval_used", APPROVAL_USED));
    }
    const standing = last?.outcome === "pending" ? this.#gates.resume(last, intent.call, policy) : last;
    if (standing) return standing;
    // A crash may have kept a pending decision and lost its request. Starting over would repeat its earlier hops.
    const made = this.#dispatcher.enact(
      last?.hop ? refuse(anew, "request_expired", LOST_IN_CRASH) : judge(anew),
    );
    if (made.tool === "request_access") this.#gates.replaceEarlier(made, policy);
    return made;
  }

  /** A crash may have kept a decision or result and lost the rise after it, so that is made again. */
  #standing(decision: DecisionEvent): Standing {
    const { ledger } = this.#world;
    raiseByDecision(ledger, decision);
    const ran = decision.outcome === "allowed" && decision.runner === "broker";
    const at = ran ? ledger.folds.calls.get(decision.call)?.[2] : undefined;
    if (at === undefined) return { decision };
    const result = ledger.read(at, "result");
    ledger.raise(decision, result.label, sourceOf(decision));
    return { decision, result, content: ledger.results.get(result) };
  }
}
