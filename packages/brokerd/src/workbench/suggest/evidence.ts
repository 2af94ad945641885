import {
  type AuditEvent,
  type Class,
  CONNECT,
  canonicalJson,
  type DecisionEvent,
  isAbove,
  type Label,
  type Settings,
} from "@boxmaker/bxcore";
import { isRefused, type Judgement, type Permitted } from "../../calls/judge.ts";
import type { PreparedCall } from "../../policy/call.ts";
import { labelUnder } from "../../policy/decide.ts";
import { traitsOf } from "../../policy/tool-traits.ts";
import { loggedCall, placeOf } from "../replay/logged-call.ts";
import { type Scope, scopeOf } from "./scope.ts";

const MAX_NEEDS = 5000;

export type LeftOut =
  "refused" | "forbidden" | "class" | "terms" | "ask" | "unwritable" | "too_many" | "only_denied";

/** What a grant says besides its scope. */
export interface Terms {
  readonly max_taint?: Class | undefined;
  readonly when_untrusted?: "allow" | undefined;
  readonly result?: Label;
}

/** Calls that one narrow grant would cover. */
export interface Need {
  readonly call: PreparedCall;
  readonly scope: Scope;
  readonly terms: Terms;
  /** The `ask` grants that would still gate it. */
  readonly asking: string[];
  approved: boolean;
  calls: number;
}

/** A call that no suggestion may open. With `taint`, only to a session of that class. */
export interface Bar {
  readonly call: PreparedCall;
  readonly why: LeftOut;
  readonly taint?: Class | undefined;
}

/** Gathers, from a replay under today's grants, what lacks a grant and what must never get one. */
export class Evidence {
  readonly needs: Map<string, Need> = new Map();
  readonly bars: Map<string, Bar> = new Map();
  readonly leftOut: Partial<Record<LeftOut, number>> = {};
  /** The `ask` grants that alone gate calls which were approved and already have a grant. */
  readonly asking: Set<string> = new Set();
  readonly #opened = new Set<string>();
  readonly #refused = new Set<string>();
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  leaveOut(why: LeftOut, calls: number = 1): undefined {
    this.leftOut[why] = (this.leftOut[why] ?? 0) + calls;
  }

  /** What a person has said of the call's whole host. A no outweighs any yes. */
  verdictOn({ url }: PreparedCall): "approved" | "refused" | undefined {
    if (!url) return undefined;
    const names = [`${url.host}:${url.port}`, ...(url.port === 80 || url.port === 443 ? [url.host] : [])];
    if (names.some((name) => this.#refused.has(name))) return "refused";
    return names.some((name) => this.#opened.has(name)) ? "approved" : undefined;
  }

  hear(event: AuditEvent, judgement?: Judgement): void {
    if (event.type === "access") (event.action === "revoked" ? this.#refused : this.#opened).add(event.host);
    if (event.type !== "decision") return;
    const { tool, reason, arguments: args } = event;
    if (reason === "denied_by_person" && tool === "request_access") this.#refused.add(`${args.host}`);
    if (reason === "denied_by_person" && tool === CONNECT && !args.path)
      this.#refused.add(`${args.host}:${args.port}`);
    if (tool === "request_access") return;
    const today = judgement && isRefused(judgement) ? judgement.decision.reason : undefined;
    const reasons = [reason, today];
    if (reason === "denied_by_person") this.#bar(event, "refused");
    else if (reasons.includes("taint_too_high")) this.#bar(event, "class", event.taint);
    else if (reasons.includes("protected_path") || today === "denied_by_grant") this.leaveOut("forbidden");
    else if (reason === "denied_by_grant" || reasons.includes("untrusted_session"))
      this.#bar(event, "forbidden");
    else if (today === "no_grant" && isAbove(event.taint, traitsOf(tool).maxTaint)) this.leaveOut("class");
    else if (today === "no_grant")
      this.#need(
        loggedCall(event, this.#settings),
        {},
        [],
        event.outcome === "allowed" && event.gates !== undefined,
      );
    else if (judgement && !isRefused(judgement) && event.outcome === "allowed")
      this.#approved(event, judgement);
  }

  #approved(event: DecisionEvent, { decision, question, state }: Permitted): undefined {
    const { gates, matched, deciding } = decision;
    const byOpenedHost = deciding.source.file === "";
    if (!byOpenedHost && !(event.request && gates.length > 0)) return;
    const { call } = question;
    const written = matched.filter(({ source }) => source.file !== "");
    const asking = [...new Set(written.filter(({ mode }) => mode === "ask").map(({ name }) => name))].sort();
    const lifts = gates.includes("taint") || (byOpenedHost && state.untrusted);
    const usual = traitsOf(call.tool).maxTaint;
    if (isAbove(state.taint, usual)) return this.leaveOut("class");
    // A plain grant beside these would outlive their expiry, or go round their quorum or their team.
    if (written.some(({ source }) => source.quorums.length > 0 || source.grant.expires || source.team))
      return this.leaveOut("terms");
    if (!lifts && !byOpenedHost && written.some(({ mode, opens }) => mode === "allow" && opens)) {
      for (const name of asking) this.asking.add(name);
      return this.leaveOut(asking.length > 0 ? "ask" : "terms");
    }
    const opening = written.filter(({ opens }) => opens);
    const lower = opening.length > 0 && opening.every(({ maxTaint }) => isAbove(usual, maxTaint));
    const terms: Terms = {
      max_taint: lower
        ? opening.map(({ maxTaint }) => maxTaint).reduce((one, other) => (isAbove(other, one) ? other : one))
        : undefined,
      when_untrusted: lifts ? "allow" : undefined,
      // Labels are joined, so the default one would raise what the person's own grants give.
      result: labelUnder(matched, { ...call, path: undefined }),
    };
    this.#need(call, terms, asking, true, opening.find(({ args }) => args)?.args);
  }

  #need(
    call: PreparedCall,
    terms: Terms,
    asking: string[],
    approved: boolean,
    args?: Scope["args"],
  ): undefined {
    const narrowest = scopeOf(call);
    if (!narrowest) return this.leaveOut("unwritable");
    const scope = { ...narrowest, args: { ...args, ...narrowest.args } };
    const key = canonicalJson([call.tool, scope, terms, asking]);
    if (!this.needs.has(key) && this.needs.size >= MAX_NEEDS) return this.leaveOut("too_many");
    const need = this.needs.get(key) ?? { call, scope, terms, asking, approved, calls: 0 };
    need.calls += 1;
    need.approved ||= approved;
    this.needs.set(key, need);
  }

  #bar(event: DecisionEvent, why: LeftOut, taint?: Class): void {
    const call = loggedCall(event, this.#settings);
    this.bars.set(`${taint} ${call.tool} ${call.url?.route.method} ${placeOf(call)} ${event.digest}`, {
      call,
      why,
      taint,
    });
    this.leaveOut(why);
  }
}
