import { howToApprove, type JsonObject, type Origin } from "@boxmaker/bxcore";
import type { Core } from "../../broker.ts";
import { recordDecision } from "../../calls/decision-record.ts";
import { AT_A_CONSOLE, refuse } from "../../calls/judge.ts";
import { connectionOf } from "../../calls/prepare.ts";
import { SessionPast } from "../../calls/session-past.ts";
import type { PreparedCall, UrlTarget } from "../../policy/call.ts";
import { isConsole } from "../../policy/consoles.ts";
import type { Question } from "../../policy/decide.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { systemResolver } from "../../tools/web/addresses.ts";
import type { Answer, Attempt } from "../contract.ts";
import { credentialsFor, headerOf } from "../credentials.ts";
import type { Notes } from "../notes.ts";
import { AddressCheck } from "./addresses.ts";
import { draftRequest } from "./drafts.ts";
import { answerEach, MAX_OTHER_METHODS } from "./each-method.ts";
import { Hold } from "./hold.ts";
import { earnedKeys } from "./keys.ts";
import { Streams } from "./streams.ts";

const PRIVATE = "its name leads to a private address, and a grant must name both";
const NO_KEY = "its key cannot be read; see docs/runbook.md#credential-unreadable";
const SHUT: Answer = { allow: false, reason: "Boxmaker: a credential file has appeared in this sandbox" };

/** Decides and records one sandbox's connections. */
export class Connections {
  readonly counts = { allowed: 0, denied: 0 };
  readonly #broker: Core;
  readonly #session: string;
  readonly #origin: Origin;
  readonly #notes: Notes;
  readonly #streams = new Streams();
  readonly #addresses = new AddressCheck(systemResolver);
  readonly #hold: Hold;
  #last: PreparedCall | undefined;
  #shut = false;

  constructor(broker: Core, session: string, origin: Origin, notes: Notes) {
    this.#broker = broker;
    this.#session = session;
    this.#origin = origin;
    this.#notes = notes;
    this.#hold = new Hold(broker, session, origin, notes);
  }

  async answer(attempt: Attempt, departure: () => AbortSignal): Promise<Answer> {
    const answer = this.#shut ? SHUT : await this.#answer(attempt, departure);
    return this.#shut ? SHUT : answer;
  }

  /** Refuses all from now on, those that wait too. Returns the destinations that may have open streams. */
  shut(): UrlTarget[] {
    this.#shut = true;
    this.letGo();
    return this.#streams.all();
  }

  async #answer(attempt: Attempt, departure: () => AbortSignal): Promise<Answer> {
    const { policies, ledger, home } = this.#broker;
    const policy = await policies.current();
    const { host, port } = attempt;
    const whole = this.#connectionTo(host, port);
    const url = whole.url as UrlTarget;
    const ofHost = policy.index.match(whole, Date.now());
    const { binding } = ofHost;
    const access = this.#now(policy).past.opened(url.host, port);
    const opened = access !== undefined && (access.team === true || !policy.team?.revision);
    const mayOpen =
      (opened || binding.some(({ opens }) => opens)) && !isConsole(policy.controls, url.host, url.port);
    if (attempt.stage === "host" && mayOpen) return { allow: true };

    const routed = attempt.stage === "request" && binding.some(({ routes }) => routes);
    if (routed && attempt.alsoAs) {
      const { alsoAs, ...request } = attempt;
      if (alsoAs.length > MAX_OTHER_METHODS) return this.#deny("a request names too many methods");
      return answerEach(request.method, alsoAs, (method) => this.#answer({ ...request, method }, departure));
    }
    const args: JsonObject = {
      host: url.host,
      port,
      ...(routed && { method: attempt.method, path: attempt.path }),
    };
    const name = routed ? `${attempt.method} ${url.href}${attempt.path.slice(0, 200)}` : url.href;
    const { intent, reply } = await this.#hold.decide({ args, name, departure }, policy);
    if (reply.outcome === "pending")
      return this.#deny(
        `${name} still waits for the person. Try again after: ${howToApprove(reply)}`,
        reply.request,
      );
    if (reply.reason === "no_grant" && !opened) {
      const draft = await draftRequest(this.#broker, policy, {
        session: this.#session,
        origin: this.#origin,
        host: url.href,
      });
      return this.#deny(
        `${routed ? `This route of ${url.href}` : url.href} was denied (no_grant). ${draft.advice}`,
        draft.request,
      );
    }
    if (reply.outcome === "denied")
      return this.#deny(`${name} was denied (${reply.reason})${reply.detail ? `: ${reply.detail}` : ""}`);

    const question = { ...this.#now(policy), call: routed ? connectionOf(args) : whole };
    const addresses = await this.#addresses.dialable(question);
    if (addresses === "unresolved")
      return this.#deny(`${url.href} was not reached (unreachable): its name does not resolve`);
    if (!addresses) {
      const [code, why] = (await this.#addresses.leadsToConsole(question))
        ? (["protected_path", AT_A_CONSOLE] as const)
        : (["private_address", PRIVATE] as const);
      recordDecision(
        ledger,
        refuse({ ...this.#broker.dispatcher.caseOf(intent, policy), question }, code, why),
      );
      return ledger.whenSynced(this.#deny(`${url.href} was denied (${code}): ${why}`));
    }
    const match = routed ? policy.index.match(question.call, question.nowMs) : ofHost;
    const keys = attempt.stage === "request" ? credentialsFor(policy.settings, url, attempt.secure) : [];
    const credentials = earnedKeys(keys, match, url, this.#notes);
    const headers =
      credentials.length === 0
        ? []
        : await Promise.all(credentials.map((one) => headerOf(home, one))).catch(() => undefined);
    if (!headers) return this.#deny(`${url.href} was not reached (secret_unreadable): ${NO_KEY}`);
    this.#streams.add(question, match.binding);
    this.counts.allowed += 1;
    return {
      allow: true,
      headers: headers.length > 0 ? headers : undefined,
      addresses: addresses.all.length > 0 ? addresses : undefined,
    };
  }

  takeRevoked(policy: LoadedPolicy): UrlTarget[] {
    return this.#streams.takeRevoked(this.#now(policy));
  }

  letGo(): void {
    this.#hold.letGo();
  }

  /** Requests come in long runs for one host. */
  #connectionTo(host: string, port: number): PreparedCall {
    const last = this.#last?.arguments;
    if (!this.#last || last?.host !== host || last.port !== port) this.#last = connectionOf({ host, port });
    return this.#last;
  }

  #now(policy: LoadedPolicy): Omit<Question, "call"> {
    const { folds } = this.#broker.ledger;
    return {
      policy,
      state: folds.state(this.#session),
      past: new SessionPast(folds, this.#session, this.#origin.sandbox),
      nowMs: Date.now(),
    };
  }

  #deny(reason: string, request?: string): Answer {
    this.counts.denied += 1;
    if (!this.#shut) this.#notes.add(reason, request);
    return { allow: false, reason: `Boxmaker: ${reason}` };
  }
}
