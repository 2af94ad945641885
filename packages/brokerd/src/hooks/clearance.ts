// One tool of an agent's may be several calls, as a patch is. It must not use up one approval while another waits.
import type { CallReply, HookReply, Sweep } from "@boxmaker/bxcore";
import type { Core } from "../broker.ts";
import type { Intent } from "../calls/intent.ts";
import { isRefused, judge, refuse } from "../calls/judge.ts";
import { awaitsReview, isApproved, isOverdue } from "../ledger/request-book.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { ALLOWED, denial, waiting } from "./replies.ts";
import { sightOf } from "./sight.ts";

export interface Asked {
  readonly intent: Intent;
  readonly sweep: Sweep | undefined;
}

export interface Patience {
  readonly waitMs: number;
  readonly departure: AbortSignal;
  onWaiting(tool: string, pending: CallReply): void;
}

/** Allowed only if every call is. */
export async function clear(
  broker: Core,
  policy: LoadedPolicy,
  asked: readonly Asked[],
  { waitMs, departure, onWaiting }: Patience,
): Promise<HookReply> {
  const { calls, dispatcher, gates, ledger } = broker;
  const deadlineMs = performance.now() + waitMs;
  const submit = (intent: Intent): Promise<CallReply> => calls.submit(intent, 0, () => departure);
  const gated: Intent[] = [];
  const free: Intent[] = [];
  for (const one of asked) {
    const intent = await lookedAt(broker, policy, one, departure);
    const { outcome } = ledger.lastDecision(intent.call) ?? judge(dispatcher.caseOf(intent, policy)).decision;
    if (outcome === "denied") return denial(intent.tool, await submit(intent));
    (outcome === "pending" ? gated : free).push(intent);
  }

  const pending: CallReply[] = [];
  const cleared = new Set<Intent>();
  for (const intent of gated) {
    const earlier = ledger.folds.requests.like(intent.digest);
    if (earlier && isApproved(earlier) && !isOverdue(earlier) && !earlier.settled) continue;
    const reply = await submit(intent);
    if (reply.outcome === "denied") return denial(intent.tool, reply);
    if (reply.outcome === "allowed") cleared.add(intent);
    if (reply.outcome !== "pending") continue;
    pending.push(reply);
    onWaiting(intent.tool, reply);
  }
  const isOpen = (reply: CallReply): boolean => {
    const request = ledger.folds.requests.get(reply.request);
    return request !== undefined && awaitsReview(request);
  };
  for (const reply of pending) {
    while (isOpen(reply)) {
      const moved = await gates.moved(reply.request ?? "", policy, deadlineMs, departure);
      if (!moved && isOpen(reply)) return waiting(pending.filter(isOpen));
    }
  }

  for (const intent of [...gated, ...free].filter((one) => !cleared.has(one))) {
    const reply = await submit(intent);
    if (reply.outcome === "pending") return waiting([reply]);
    if (reply.outcome === "denied") return denial(intent.tool, reply);
  }
  return ALLOWED;
}

/** The call with the label of what it would read. One that would read too much has its denial recorded. */
async function lookedAt(
  { dispatcher }: Core,
  policy: LoadedPolicy,
  { intent, sweep }: Asked,
  departure: AbortSignal,
): Promise<Intent> {
  const judgement = judge(dispatcher.caseOf(intent, policy));
  // A sandbox's mounts have left out what it may not see.
  if (isRefused(judgement) || intent.origin) return intent;
  const sight = await sightOf(judgement, sweep, departure);
  if ("label" in sight) return { ...intent, carried: sight.label };
  dispatcher.enact(refuse(judgement, sight.reason ?? "taint_too_high", sight.refusal));
  return intent;
}
