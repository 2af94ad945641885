import type { DecisionEvent, Draft, JsonObject } from "@boxmaker/bxcore";
import type { Recorder } from "../ledger/ledger.ts";
import { consultBody } from "../tools/consult.ts";
import { abridge } from "./abridge.ts";
import { isRefused, type Judgement } from "./judge.ts";

/** The real path or URL, where `args` does not spell it. However much is abridged, the log says where a call went. */
export function targetOf({ question }: Judgement, args: JsonObject): string | undefined {
  const { path, url } = question?.call ?? {};
  if (path && path.real !== args.path) return path.real;
  return url && url.href !== args.url ? url.href : undefined;
}

export function grantNames({ decision }: Judgement): string[] {
  return [...new Set(decision.matched.map(({ name }) => name))].sort();
}

/** The path or URL that a call reads. */
export function sourceOf({
  target,
  arguments: args,
}: Pick<DecisionEvent, "target" | "arguments">): string | undefined {
  return [target, args.path, args.url].find((value) => typeof value === "string");
}

type Links = Partial<Pick<DecisionEvent, "outcome" | "request" | "joined">>;

/** Records a judgement, and raises the session by whatever the answer alone will hand over. */
export function recordDecision(ledger: Recorder, judgement: Judgement, links: Links = {}): DecisionEvent {
  const { intent, decision, state, policy } = judgement;
  const refused = isRefused(judgement);
  const outcome = links.outcome ?? decision.outcome;
  const { fired, reserves } = decision.caps;
  const others =
    decision.matched.length > 1
      ? grantNames(judgement).filter((name) => name !== decision.deciding?.name)
      : [];
  // Canonical, if the call got that far.
  const shown = abridge(judgement.question?.call.arguments ?? intent.arguments);
  const draft: Draft<DecisionEvent> = {
    type: "decision",
    session: intent.session,
    call: intent.call,
    tool: intent.tool,
    runner: intent.runner,
    arguments: shown,
    spelled: intent.spelled,
    target: targetOf(judgement, shown),
    hop: intent.hop,
    origin: intent.origin,
    revision: policy.team?.revision || undefined,
    outcome,
    reason: refused ? judgement.decision.reason : undefined,
    detail: refused ? judgement.detail : undefined,
    grant: decision.deciding?.name,
    grant_sha256: decision.deciding?.source.sha256,
    also_matched: others.length > 0 ? others : undefined,
    taint: state.taint,
    untrusted: state.untrusted,
    // Even that a redirect was refused is something that the first host has told the agent.
    label: refused ? (intent.hop ? intent.carried : undefined) : judgement.decision.label,
    request: links.request,
    gates: refused || judgement.decision.gates.length === 0 ? undefined : [...judgement.decision.gates],
    caps:
      fired.length > 0
        ? fired.map(({ rule: { cap }, why }) => ({ cap: cap.name, action: cap.action, why }))
        : undefined,
    // In the same line as the decision, so that deciding and reserving are one step, also across a crash.
    reserved: outcome === "allowed" && reserves.length > 0 ? [...reserves] : undefined,
    vouched: refused ? undefined : judgement.decision.vouched,
    joined: links.joined,
    digest: intent.digest,
    body: intent.tool === "consult" ? consultBody(policy.settings, intent.arguments) : undefined,
  };
  const event = ledger.record(draft);
  raiseByDecision(ledger, event);
  return event;
}

/** A call that the broker runs raises its session later, with its result. */
export function raiseByDecision(ledger: Recorder, event: DecisionEvent): void {
  const final = event.outcome === "denied" || (event.outcome === "allowed" && event.runner === "caller");
  if (final && event.label) ledger.raise(event, event.label, sourceOf(event));
}
