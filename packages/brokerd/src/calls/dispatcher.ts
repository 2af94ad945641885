import { CLEAN, type DecisionEvent } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import type { Requests } from "../gates/requests.ts";
import { labelWritten } from "../labels/files.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Servers } from "../mcp/servers.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { PolicySource } from "../policy/policy-source.ts";
import type { Shells } from "../sandbox/shells.ts";
import { recordDecision, sourceOf } from "./decision-record.ts";
import type { Intent } from "./intent.ts";
import { type Case, isRefused, type Judgement, judge, type Permitted, refuse } from "./judge.ts";
import type { ProgressRelay } from "./progress.ts";
import { turnsInward } from "./redirect.ts";
import { runCall, type Standing } from "./runs.ts";
import { SessionPast } from "./session-past.ts";

export interface World {
  readonly home: Home;
  readonly machine: string;
  readonly ledger: Ledger;
  readonly policies: PolicySource;
  readonly requests: Requests;
  readonly shells: Pick<Shells, "exec">;
  readonly servers: Servers;
  readonly progress: ProgressRelay;
}

interface Run {
  readonly ended: Promise<Standing>;
  readonly abort: AbortController;
}

/** Puts judgements into effect: records each, and then holds the call at its gates or runs it. */
export class Dispatcher {
  readonly #world: World;
  readonly #runs = new Map<string, Run>();

  constructor(world: World) {
    this.#world = world;
  }

  caseOf(intent: Intent, policy: LoadedPolicy): Case {
    const { folds, files } = this.#world.ledger;
    const { session } = intent;
    const past = new SessionPast(folds, session, intent.origin?.sandbox);
    const { servers } = this.#world;
    return {
      intent,
      policy,
      servers,
      state: folds.state(session),
      past,
      files,
      stopped: folds.isStopped(session),
    };
  }

  /** With `passed`, that request has settled the call's gates. */
  enact(judgement: Judgement, passed?: string): DecisionEvent {
    const decision = this.#record(judgement, passed);
    if (decision.outcome === "allowed" && decision.runner === "broker") {
      const abort = new AbortController();
      const ended = this.#run(judgement as Permitted, decision, abort.signal).finally(() =>
        this.#runs.delete(decision.call),
      );
      // A call that was approved may have nobody waiting for it. A failed log stops the broker by itself.
      ended.catch(() => undefined);
      this.#runs.set(decision.call, { ended, abort });
    }
    return decision;
  }

  running(call: string): Promise<Standing> | undefined {
    return this.#runs.get(call)?.ended;
  }

  abort(call: string): boolean {
    this.#runs.get(call)?.abort.abort();
    return this.#runs.has(call);
  }

  /** Lets the running calls finish, and aborts those that take longer than `graceMs`. */
  async drain(graceMs: number): Promise<void> {
    const timer = setTimeout(() => {
      for (const call of this.#runs.keys()) this.abort(call);
    }, graceMs);
    await Promise.allSettled([...this.#runs.values()].map(({ ended }) => ended));
    clearTimeout(timer);
  }

  #record(judgement: Judgement, passed: string | undefined): DecisionEvent {
    const { ledger, requests } = this.#world;
    if (isRefused(judgement)) return recordDecision(ledger, judgement, { request: passed });
    if (!passed && judgement.decision.outcome === "pending") return requests.open(judgement);
    labelWritten(ledger, judgement);
    requests.dropOvertaken(judgement);
    return recordDecision(ledger, judgement, { outcome: "allowed", request: passed });
  }

  /** Each redirect is a new decision under the same call id. */
  async #run(permitted: Permitted, allowed: DecisionEvent, signal: AbortSignal): Promise<Standing> {
    const end = await runCall(this.#world, permitted, allowed, signal);
    if (!("redirected" in end)) return end;
    const policy = await this.#world.policies.current();
    let next = judge(this.caseOf(end.redirected, policy));
    if (!isRefused(next) && turnsInward(permitted, next)) {
      const label = { ...CLEAN, untrusted: end.redirected.carried.untrusted };
      this.#world.ledger.raise(allowed, label, sourceOf(allowed));
      next = judge(this.caseOf(end.redirected, policy));
    }
    if (isRefused(next) && next.detail !== undefined) {
      const to = next.question?.call.url?.href ?? "a URL that cannot be fetched";
      next = { ...next, detail: `redirected to ${to}: ${next.detail}` };
    } else if (signal.aborted) next = refuse(next, "cancelled", undefined);
    const decision = this.#record(next, undefined);
    return decision.outcome === "allowed" ? this.#run(next as Permitted, decision, signal) : { decision };
  }
}
