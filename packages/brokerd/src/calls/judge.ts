import { BoxError, type ErrorCode, join, messageOf, type State } from "@boxmaker/bxcore";
import { storedLabel } from "../labels/files.ts";
import type { FileBook } from "../ledger/file-book.ts";
import { type Denial, decide, type Permit, type Question } from "../policy/decide.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Intent } from "./intent.ts";
import { prepare } from "./prepare.ts";

/** Everything that a call is judged against. */
export interface Case {
  readonly intent: Intent;
  readonly policy: LoadedPolicy;
  readonly state: State;
  readonly files: FileBook;
}

export interface Refused extends Case {
  readonly decision: Denial;
  readonly question?: Question | undefined;
  readonly detail: string | undefined;
}

export interface Permitted extends Case {
  readonly decision: Permit;
  readonly question: Question;
}

export type Judgement = Refused | Permitted;

export function isRefused(judgement: Judgement): judgement is Refused {
  return judgement.decision.outcome === "denied";
}

/** What the model is told. None of it depends on the grants or on anything that the session has not read. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  no_grant: "no grant covers this call; ask the person to add one if it is needed",
  denied_by_grant: "a grant forbids this call; only the person can change that",
  untrusted_session: "this session has read untrusted content and may not do this; ask the person to do it",
  protected_path:
    "this path holds the broker's controls or would run outside it; ask the person to do it by hand",
};

/** Prepares and decides. Law 1: it never throws, and whatever goes wrong is a denial. */
export function judge(given: Case): Judgement {
  const { intent, policy, state } = given;
  if (policy.fault) return refuse(given, policy.fault.code, policy.fault.message);
  try {
    const question = { policy, call: prepare(intent, policy.settings), state, nowMs: Date.now() };
    const decision = decide(question);
    if (decision.outcome === "denied")
      return { ...given, question, decision, detail: ADVICE[decision.reason] };
    const stored = storedLabel(given.files, question.call, intent.runner);
    return {
      ...given,
      question,
      decision: { ...decision, label: join(join(decision.label, stored), intent.carried) },
    };
  } catch (error) {
    return refuse(given, error instanceof BoxError ? error.code : "internal_error", messageOf(error));
  }
}

/** A denial that no grant made. */
export function refuse(
  given: Case & { question?: Question },
  reason: ErrorCode,
  detail: string | undefined,
): Refused {
  const decision: Denial = { outcome: "denied", reason, deciding: undefined, matched: [] };
  return { ...given, decision, detail };
}
