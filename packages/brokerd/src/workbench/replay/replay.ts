import { type AuditEvent, CLEAN, CONNECT, type DecisionEvent, type ErrorCode, join } from "@boxmaker/bxcore";
import { raiseByDecision, recordDecision } from "../../calls/decision-record.ts";
import { isRefused, type Judgement, type Permitted } from "../../calls/judge.ts";
import type { Table } from "../../ledger/table.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { ScratchLedger } from "../scratch-ledger.ts";
import { type Course, Courses } from "./course.ts";
import { Doubts } from "./doubts.ts";
import { loggedCall, placeOf } from "./logged-call.ts";
import { Relabelling } from "./relabelling.ts";
import { type Doubt, Findings, type Ruling } from "./report.ts";

/** The denials that other grants could change. */
const BY_POLICY: ReadonlySet<ErrorCode> = new Set([
  "no_grant",
  "denied_by_grant",
  "taint_too_high",
  "untrusted_session",
  "cap_exceeded",
]);
/** The grants gave a gate, and no request could be opened for it. */
const AT_A_GATE: ReadonlySet<ErrorCode> = new Set(["too_few_approvers", "too_many_requests"]);
const DOUBTFUL: Partial<Record<ErrorCode, Doubt>> = {
  grants_invalid: "broken_policy",
  config_invalid: "broken_policy",
  private_address: "address",
};
const READS_FOLDER = ["search", "list_dir", "shell"];

/** Hears every event. A decision comes with the draft's judgement, if the draft was asked. */
export type Observer = (event: AuditEvent, judgement?: Judgement) => void;

function rulingOf({ decision }: Judgement): Ruling {
  const grant = decision.deciding?.name;
  if (decision.outcome === "denied") return { outcome: "denied", reason: decision.reason, grant };
  return {
    outcome: decision.outcome,
    gates: decision.gates.length > 0 ? [...decision.gates] : undefined,
    grant,
  };
}

/** Decides a log's calls again. The agent makes the same calls, and people say yes to whatever ran. */
export class Replay implements Disposable {
  readonly findings: Findings = new Findings();
  readonly #draft = new ScratchLedger();
  readonly #logged = new ScratchLedger();
  readonly #courses = new Courses(this.#draft.snapshot);
  readonly #withWords: Table<true> = this.#draft.snapshot.table("with_words");
  readonly #labels = new Relabelling(this.#draft, this.#logged, this.#courses);
  readonly #policy: LoadedPolicy;
  readonly #doubts: Doubts;
  /** The last connection that had no grant and now has one. The request that it drafted follows it. */
  #needsNoRequest: string | undefined;

  constructor(policy: LoadedPolicy) {
    this.#policy = policy;
    this.#doubts = new Doubts(policy);
  }

  apply(event: AuditEvent): Judgement | undefined {
    const draft = this.#draft;
    this.findings.events += 1;
    draft.nowMs = Date.parse(event.time) || draft.nowMs;
    if (event.type === "decision") return this.#decision(event);
    if (event.type === "policy") this.#doubts.notePolicy(event);
    else if (event.type === "words") this.#withWords.set(event.session, true);
    else if (event.type === "access" && this.#courseOf(`r${event.grant.slice(1)}`)?.outcome === "denied")
      return undefined;
    if (
      event.type === "state" ||
      event.type === "file" ||
      event.type === "sandbox" ||
      event.type === "result"
    )
      this.#labels.apply(event);
    else draft.folds.apply(event);
    return undefined;
  }

  spill(): void {
    this.#draft.spill();
    this.#logged.spill();
  }

  [Symbol.dispose](): void {
    this.#draft[Symbol.dispose]();
    this.#logged[Symbol.dispose]();
  }

  #courseOf(request: string | undefined): Course | undefined {
    const call = request && this.#draft.folds.requests.callOf(request);
    return call ? this.#courses.get(call) : undefined;
  }

  #decision(event: DecisionEvent): Judgement | undefined {
    const { call, outcome, reason, hop } = event;
    if (event.joined || reason === "call_conflict") return undefined;
    const earlier = this.#courseOf(event.request) ?? this.#courses.get(call);
    const waited = earlier?.waited === true;
    const logged = { waited: outcome === "pending", logged: event.label ?? CLEAN };
    if (reason === "denied_by_person") this.findings.noteRefusal(earlier?.change);
    // Under the draft it never waited, or never got as far as this redirect.
    if (earlier && (waited ? earlier.outcome !== "pending" : earlier.outcome !== "allowed")) {
      if (earlier.outcome === "allowed" && outcome === "denied" && reason !== "approval_used")
        this.findings.doubt("never_ran");
      this.#courses.set(call, { ...earlier, ...logged });
      return undefined;
    }
    const carried = (waited ? earlier.carried : hop ? earlier?.label : undefined) ?? CLEAN;
    const asLogged = (doubt: Doubt | undefined): undefined => {
      if (doubt) this.findings.doubt(doubt);
      const label = outcome === "denied" ? carried : join(logged.logged, carried);
      if (outcome === "allowed") this.#labels.write(event);
      raiseByDecision(this.#draft, this.#draft.record({ ...event, label }));
      this.#courses.set(call, { ...logged, outcome, label, carried });
    };
    const blocked = reason !== undefined && AT_A_GATE.has(reason) && !waited;
    // With no grant, it was the caller who set the limit on the class.
    if (reason === "taint_too_high" && event.grant === undefined) return asLogged(undefined);
    if (reason && !BY_POLICY.has(reason) && !blocked) return asLogged(DOUBTFUL[reason]);

    const prepared = loggedCall(event, this.#policy.settings);
    const { session, tool, runner, arguments: args, spelled, digest, origin } = event;
    const intent = { session, call, tool, runner, arguments: args, spelled, digest, hop, origin, carried };
    const judgement = this.#draft.judge(intent, this.#policy, prepared);
    const doubt = this.#doubts.of(event, judgement);
    if (doubt || (blocked && judgement.decision.outcome === "pending")) return asLogged(doubt);
    // The change of a call that waited was counted when it began to wait.
    const settles = waited && outcome === "allowed" && !isRefused(judgement);
    const change = settles
      ? earlier.change
      : this.findings.compare(event, this.#rulingFor(event, judgement), placeOf(prepared));
    const folder = READS_FOLDER.includes(tool) ? prepared.path?.real : undefined;
    this.#courses.set(call, { ...logged, ...this.#enact(event, judgement), carried, folder, change });
    return judgement;
  }

  #rulingFor(
    { session, tool, origin, reason, arguments: args }: DecisionEvent,
    judgement: Judgement,
  ): Ruling {
    const ruling = rulingOf(judgement);
    if (tool === CONNECT && reason === "no_grant" && ruling.outcome !== "denied")
      this.#needsNoRequest = `${session} ${args.host}:${args.port}`;
    const needless =
      tool === "request_access" && origin && this.#needsNoRequest === `${session} ${args.host}`;
    return needless && ruling.outcome === "pending" ? { outcome: "allowed" } : ruling;
  }

  #enact(event: DecisionEvent, judgement: Judgement): Pick<Course, "outcome" | "label"> {
    if (isRefused(judgement)) {
      if (event.hop) recordDecision(this.#draft, judgement);
      return { outcome: "denied", label: CLEAN };
    }
    const ran = event.outcome === "allowed";
    if (this.#mightBeVouched(event, judgement)) this.findings.doubt("no_words");
    if (!ran && judgement.decision.outcome === "pending")
      return { outcome: "pending", label: judgement.decision.label };
    const unrecorded = this.#labels.unrecorded(event, judgement, () =>
      this.#doubts.isUnderSameGrants(event, judgement),
    );
    const label = join(judgement.decision.label, unrecorded);
    this.#labels.write(event, judgement);
    const permitted = { ...judgement, decision: { ...judgement.decision, label } };
    recordDecision(this.#draft, permitted, { outcome: "allowed", request: ran ? event.request : undefined });
    if (!ran) this.#draft.raise(event, label, undefined);
    if (event.outcome === "denied") this.findings.doubt("never_ran");
    return { outcome: "allowed", label };
  }

  /** The broker keeps a person's words only while some grant has `vouch`. */
  #mightBeVouched(event: DecisionEvent, permitted: Permitted): boolean {
    const { gates, matched } = permitted.decision;
    if (!gates.includes("taint") || (event.outcome === "allowed" && event.request)) return false;
    return (
      matched.some(({ source }) => source.grant.vouch) &&
      !this.#withWords.get(event.session) &&
      !this.#doubts.isUnderSameGrants(event, permitted)
    );
  }
}
