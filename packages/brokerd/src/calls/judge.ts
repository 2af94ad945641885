import { BoxError, type ErrorCode, isAbove, join, labelOf, messageOf, type State } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { storedLabel } from "../labels/files.ts";
import type { FileBook } from "../ledger/file-book.ts";
import type { Servers } from "../mcp/servers.ts";
import type { PreparedCall } from "../policy/call.ts";
import { UNCAPPED } from "../policy/caps.ts";
import { type Denial, decide, type Permit, type Question } from "../policy/decide.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Past } from "../policy/past.ts";
import type { Intent } from "./intent.ts";
import { withMovedContents } from "./moved-folder.ts";
import { prepare } from "./prepare.ts";

/** Everything that a call is judged against. */
export interface Case {
  readonly intent: Intent;
  readonly policy: LoadedPolicy;
  readonly state: State;
  readonly past: Past;
  readonly files: FileBook;
  readonly stopped: boolean;
  /** For a call that is not being made now: its time, and what it was found to name then. */
  readonly nowMs?: number;
  readonly prepared?: PreparedCall | undefined;
  readonly servers?: Pick<Servers, "vetEarly">;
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

export const STOPPED = "a person has stopped this agent; do nothing more, and tell them where things stand";

export const AT_A_CONSOLE = "its name leads to Boxmaker's console, which no grant opens";

const ABOVE_CEILING = "its result would be of a higher class than this caller may be handed";

/** What the model is told. None of it depends on the grants or on anything that the session has not read. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  no_grant: "no grant covers this call; ask the person to add one if it is needed",
  denied_by_grant: "a grant forbids this call; only the person can change that",
  machine_revoked: "the team has revoked this machine; see docs/runbook.md#machine-revoked",
  cap_exceeded: "this call is outside a limit that the person has set; ask them if it is needed",
  untrusted_session: "this session has read untrusted content and may not do this; ask the person to do it",
  protected_path:
    "this path or address holds the broker's controls, or would run outside it; ask the person to do it by hand",
};

/** Prepares and decides. Law 1: it never throws, and whatever goes wrong is a denial. */
export function judge(given: Case): Judgement {
  const { intent, policy, state, past } = given;
  if (given.stopped) return refuse(given, "stopped", STOPPED);
  if (policy.fault) return refuse(given, policy.fault.code, policy.fault.message);
  try {
    const nowMs = given.nowMs ?? Date.now();
    const named = placed(given.prepared ?? anchored(prepare(intent, policy.settings), given), given);
    const question = { policy, call: withMovedContents(named, policy, nowMs), state, past, nowMs };
    const decision = decide(question);
    if (decision.outcome === "denied")
      return { ...given, question, decision, detail: ADVICE[decision.reason] };
    // A cap that names the member has put the call to a person. Otherwise its tool might read the other value.
    const repeated = Object.keys(intent.spelled ?? {}).find((pointer) => intent.spelled?.[pointer] === null);
    if (repeated && !decision.caps.fired.some(({ why }) => why === "not_assessable")) {
      return refuse({ ...given, question }, "invalid_arguments", `${repeated} is given more than once`);
    }
    if (question.call.served) given.servers?.vetEarly(question.call);
    const stored = storedLabel(given.files, question.call, intent.runner);
    const label = join(join(decision.label, stored), intent.carried);
    if (intent.ceiling && isAbove(join(label, labelOf(state)).class, intent.ceiling))
      return refuse({ ...given, question }, "taint_too_high", ABOVE_CEILING);
    return { ...given, question, decision: { ...decision, label } };
  } catch (error) {
    return refuse(given, error instanceof BoxError ? error.code : "internal_error", messageOf(error));
  }
}

/** A server knows nothing of its caller's folder, so a relative `path` that a grant's `paths` cover is sent in full. */
function anchored(call: PreparedCall, { intent, policy, nowMs = Date.now() }: Case): PreparedCall {
  const { path } = call.arguments;
  if (!call.served || !call.unclear || intent.cwd === undefined || typeof path !== "string") return call;
  const args = { ...call.arguments, path: expandPath(path, intent.cwd) };
  const full = prepare({ ...intent, arguments: args }, policy.settings);
  const { opening } = policy.index.match(full, nowMs);
  return opening.some(({ source }) => source.paths) ? { ...full, sent: call.arguments } : call;
}

/** A command that names no folder, from one that no grant covers, is not tied to that folder. */
function placed(call: PreparedCall, { intent, policy, nowMs = Date.now() }: Case): PreparedCall {
  if (call.tool !== "shell" || intent.runner !== "broker" || "cwd" in intent.arguments) return call;
  const { binding, opening } = policy.index.match(call, nowMs);
  if (opening.length > 0 || binding.some(({ mode }) => mode === "deny")) return call;
  const { cwd: _folder, ...args } = call.arguments;
  return { ...call, arguments: args, path: undefined, placeless: true };
}

/** A denial that no grant made. */
export function refuse(
  given: Case & { question?: Question },
  reason: ErrorCode,
  detail: string | undefined,
): Refused {
  const decision: Denial = { outcome: "denied", reason, deciding: undefined, matched: [], caps: UNCAPPED };
  return { ...given, decision, detail };
}
