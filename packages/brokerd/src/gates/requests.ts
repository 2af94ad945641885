import { randomInt } from "node:crypto";
import { join } from "node:path";
import type { DecisionEvent, JsonObject, RequestOpened } from "@boxmaker/bxcore";
import { isHopeless, NO_YES } from "@boxmaker/bxcore";
import { abridge } from "../calls/abridge.ts";
import { grantNames, recordDecision, sourceOf, targetOf } from "../calls/decision-record.ts";
import { type Permitted, refuse } from "../calls/judge.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { LiveRequest } from "../ledger/request-book.ts";
import { traitsOf } from "../policy/tool-traits.ts";
import { hostOpenedBy } from "./access.ts";
import { HeldArguments } from "./held-arguments.ts";
import { lastingId } from "./machine.ts";
import { recordReasons, showsTotals } from "./reasons.ts";
import { destinationsOf, NOBODY, TOO_FEW, termsOf } from "./terms.ts";
import { versionOf } from "./version.ts";

const MAX_REQUESTS = 20_000;
const MAX_REQUESTS_PER_SESSION = 2000;
/** No two of these look alike, since people type the ids. */
const ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz";
const ID_LENGTH = 6;

const TOO_MANY = "too many calls are waiting for a person; wait for their answers";

/** Opens and closes requests. */
export class Requests {
  readonly #ledger: Ledger;
  readonly #held: HeldArguments;
  readonly #salt: string;

  constructor(ledger: Ledger, auditFolder: string) {
    this.#ledger = ledger;
    this.#held = new HeldArguments(
      join(auditFolder, "held"),
      (id) => ledger.folds.requests.get(id) !== undefined,
    );
    this.#salt = lastingId(join(auditFolder, "salt"));
  }

  /** Records a pending decision and its request, which replaces any that the call had. */
  open(permitted: Permitted): DecisionEvent {
    const ledger = this.#ledger;
    const { session, call, tool, runner, digest, hop, origin, cwd, spelled } = permitted.intent;
    const replaced = this.heldFor(call);
    if (replaced) this.close(replaced, "superseded");
    const tooMany = (): DecisionEvent =>
      recordDecision(ledger, refuse(permitted, "too_many_requests", TOO_MANY));
    if (this.#isFull(session)) return tooMany();
    const terms = termsOf(permitted.decision);
    if (isHopeless(terms, NO_YES.signers))
      return recordDecision(ledger, refuse(permitted, "too_few_approvers", TOO_FEW));
    if (permitted.state.taint === "secret" && terms.quorums?.some(({ team }) => team))
      return recordDecision(ledger, refuse(permitted, "too_few_approvers", NOBODY));
    const show = new Set(permitted.decision.matched.flatMap(({ source }) => source.grant.show ?? []));
    const request = this.#newId();
    const exact = permitted.question.call.arguments;
    const shown = abridge(exact);
    // On disk before the request is. A crash in between leaves a file that the next start removes.
    if (shown !== exact && !this.#held.keep(request, exact, ledger.folds.requests.inSession(session)))
      return tooMany();
    const decision = recordDecision(ledger, permitted, { request });
    ledger.record({
      type: "request",
      session,
      call,
      tool,
      status: "open",
      request,
      version: this.versionOf(permitted),
      runner,
      arguments: shown,
      spelled,
      held: shown === exact ? undefined : true,
      target: targetOf(permitted, shown),
      cwd,
      hop,
      origin,
      revision: decision.revision,
      opens: hostOpenedBy(permitted, terms),
      show: show.size > 0 ? [...show].sort() : undefined,
      show_totals: showsTotals(permitted, show) || undefined,
      replaces: replaced?.opened.request,
      ...permitted.state,
      gates: [...permitted.decision.gates],
      quorums: terms.quorums,
      separate: terms.separate,
      destinations: destinationsOf(permitted.decision, terms, shown),
      grants: grantNames(permitted),
      label: permitted.decision.label,
      expires: new Date(Date.now() + terms.deadlineMs).toISOString(),
      digest,
    });
    recordReasons(ledger, permitted, terms.separate ?? false);
    return decision;
  }

  close({ opened }: LiveRequest, status: "answered" | "superseded" | "expired"): void {
    const { session, call, tool, request } = opened;
    this.#ledger.record({ type: "request", session, call, tool, status, request });
    // If the log fails first, the request is live again after the restart and needs its file.
    if (opened.held)
      this.#ledger
        .synced()
        .then(() => this.#held.release(request))
        .catch(() => undefined);
  }

  versionOf(permitted: Permitted): string {
    return versionOf(permitted, this.#salt);
  }

  /** The live request that this call opened. */
  heldFor(call: string): LiveRequest | undefined {
    return this.#ledger.folds.requests.of(call);
  }

  /** Once a file is written again, an earlier answer about it is no longer true, and no retry may collect it. */
  dropOvertaken({ intent, question }: Permitted): void {
    const { path, tool } = question.call;
    if (!path || !traitsOf(tool).mayWrite) return;
    for (const request of this.#ledger.folds.requests.settled()) {
      const { opened, denial } = request;
      if (!denial && opened.call !== intent.call && sourceOf(opened) === path.real)
        this.close(request, "superseded");
    }
  }

  /** The answer to a call is reaching the agent, so the same call from now on is a new one. */
  handOver(decision: DecisionEvent): void {
    const request = this.heldFor(decision.call);
    if (request?.settled) this.close(request, "answered");
  }

  /** A request's exact arguments, or `undefined` if their file is lost. */
  argumentsOf(opened: RequestOpened): JsonObject | undefined {
    return this.#held.of(opened);
  }

  #isFull(session: string): boolean {
    const book = this.#ledger.folds.requests;
    return book.size >= MAX_REQUESTS || book.inSession(session).size >= MAX_REQUESTS_PER_SESSION;
  }

  #newId(): string {
    const id = `r-${Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join("")}`;
    return this.#ledger.folds.requests.callOf(id) === undefined ? id : this.#newId();
  }
}
