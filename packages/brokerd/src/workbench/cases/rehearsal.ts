import { CLEAN, type DecisionEvent, isBuiltin, isHopeless, join, type Label, NO_YES } from "@boxmaker/bxcore";
import { grantNames, recordDecision } from "../../calls/decision-record.ts";
import { intentOf } from "../../calls/intent.ts";
import { isRefused, type Judgement, type Permitted, refuse } from "../../calls/judge.ts";
import { hostOpenedBy, openHost } from "../../gates/access.ts";
import { destinationsOf, TOO_FEW, termsOf } from "../../gates/terms.ts";
import { labelWritten } from "../../labels/files.ts";
import type { LiveRequest } from "../../ledger/request-book.ts";
import { hashTokens } from "../../ledger/vouch-book.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { tokensOf } from "../../policy/tokens.ts";
import { ScratchLedger } from "../scratch-ledger.ts";
import type { Step } from "./tests-file.ts";

const SESSION = "test";

interface Waiting {
  readonly permitted: Permitted;
  readonly request: LiveRequest;
  readonly result: Label;
}

/** One case's world. Calls are decided and labelled as the broker would, and no tool runs. */
export class Rehearsal implements Disposable {
  readonly ledger: ScratchLedger = new ScratchLedger();
  readonly #policy: LoadedPolicy;
  readonly #cwd: string;
  readonly #waiting: Waiting[] = [];

  constructor(policy: LoadedPolicy, cwd: string, nowMs: number) {
    this.#policy = policy;
    this.#cwd = cwd;
    this.ledger.nowMs = nowMs;
  }

  /** Returns the step's decision if it has one, or why it cannot be taken. */
  take(step: Step): DecisionEvent | string | undefined {
    const { session = SESSION, call: tool, result = CLEAN } = step;
    const { ledger } = this;
    if (step.approve !== undefined) return this.#answer(step);
    if (step.wait) ledger.nowMs += step.wait;
    if (step.label) ledger.raise({ session, call: "#input", tool: "input" }, step.label, undefined);
    if (step.say) ledger.record({ type: "words", session, tokens: hashTokens(session, tokensOf(step.say)) });
    if (tool === undefined) return undefined;
    // TOML has dates, which an agent would send as text.
    const message = { session, tool, arguments: JSON.parse(JSON.stringify(step.args ?? {})), cwd: this.#cwd };
    const judgement = ledger.judge(
      intentOf(message, step.runner ?? (isBuiltin(tool) ? "broker" : "caller")),
      this.#policy,
    );
    const waits = !isRefused(judgement) && judgement.decision.outcome === "pending";
    return waits ? this.#hold(judgement, result) : this.#finish(judgement, result);
  }

  [Symbol.dispose](): void {
    this.ledger[Symbol.dispose]();
  }

  #finish(judgement: Judgement, result: Label, request?: string): DecisionEvent {
    const { ledger } = this;
    if (isRefused(judgement)) return recordDecision(ledger, judgement, { request });
    labelWritten(ledger, judgement);
    const decision = recordDecision(ledger, judgement, { outcome: "allowed", request });
    ledger.raise(decision, join(judgement.decision.label, result), undefined);
    return decision;
  }

  #hold(permitted: Permitted, result: Label): DecisionEvent {
    const { ledger } = this;
    const { gates, label } = permitted.decision;
    const terms = termsOf(permitted.decision);
    if (isHopeless(terms, NO_YES.signers))
      return this.#finish(refuse(permitted, "too_few_approvers", TOO_FEW), result);
    const request = `r-${permitted.intent.call}`;
    const decision = recordDecision(ledger, permitted, { request });
    ledger.record({
      ...decision,
      type: "request",
      status: "open",
      request,
      version: decision.digest,
      gates: [...gates],
      label,
      grants: grantNames(permitted),
      opens: hostOpenedBy(permitted, terms),
      destinations: destinationsOf(permitted.decision, terms, decision.arguments),
      expires: new Date(ledger.nowMs + terms.deadlineMs).toISOString(),
    });
    this.#waiting.push({ permitted, result, request: ledger.folds.requests.get(request) as LiveRequest });
    return decision;
  }

  /** Answers the newest call that waits, for everyone whom its gates need. */
  #answer({ approve, remember, for: term }: Step): DecisionEvent | string {
    const waiting = this.#waiting.pop();
    if (!waiting) return "no call is waiting for an answer";
    const { permitted, request, result } = waiting;
    const { session, call, tool, request: id, version, gates, opens, destinations } = request.opened;
    if (request.expiresMs <= this.ledger.nowMs)
      return this.#finish(refuse(permitted, "request_expired", undefined), result, id);
    if (!approve) return this.#finish(refuse(permitted, "denied_by_person", undefined), result, id);
    if (remember && !destinations) return "this yes can vouch for no destination; remove remember";
    if (term && !opens) return "this request is for one call and opens no host; remove for";
    const yes = {
      request: id,
      version,
      gates,
      by: SESSION,
      remember: remember || undefined,
      term: term ?? "session",
    };
    this.ledger.record({ type: "approval", verdict: "approved", session, call, tool, ...yes });
    const again = this.ledger.judge(permitted.intent, this.#policy);
    // A gate that has appeared during the wait was not part of the yes.
    if (!isRefused(again) && again.decision.gates.some((gate) => !gates.includes(gate)))
      return this.#hold(again, result);
    if (!isRefused(again)) openHost(this.ledger, request, SESSION);
    return this.#finish(again, result, id);
  }
}
