import { type AuditEvent, BoxError, type CallView } from "@boxmaker/bxcore";
import { shownReasons } from "../gates/reasons.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { readLog } from "../ledger/log-reader.ts";
import type { LoadedPolicy } from "../policy/load.ts";

/** A rise and the closing of a request directly follow the event that caused them. */
const TRAILING_EVENTS = 3;
/** The labels of a written file and of its new folders directly precede the decision. */
const LEADING_EVENTS = 16;

/** Everything recorded of a call, by its own id or its request's. */
export async function explain(ledger: Ledger, policy: LoadedPolicy, id: string): Promise<CallView> {
  const { calls, requests, sessions } = ledger.folds;
  const asked = calls.get(id) ? id : (requests.callOf(id) ?? id);
  // A retry that attached to an earlier call's request has that call's story.
  const call = ledger.lastDecision(asked)?.joined ?? asked;
  const places = await ledger.whenSynced(calls.get(call));
  if (!places) throw new BoxError("not_found", `there is no call or request ${id}; bx log lists them`);
  const [first, decided, finished = decided] = places;
  const decision = ledger.read(decided, "decision");
  const until = Math.min(
    ledger.head.seq,
    decision.outcome === "pending" ? Infinity : finished + TRAILING_EVENTS,
  );
  const lines = await Array.fromAsync(
    readLog(
      ledger,
      { call, session: decision.session, after: Math.max(first - 1 - LEADING_EVENTS, 0) },
      until,
    ),
  );
  const names = [...(decision.grant === undefined ? [] : [decision.grant]), ...(decision.also_matched ?? [])];
  const events = lines.flat().map((line) => JSON.parse(line) as AuditEvent);
  // Each version of a request has a record of its own.
  const opened = events.filter((event) => event.type === "request" && event.status === "open").at(-1);
  const records = events
    .filter((event) => event.type === "gate_reason")
    .filter(({ seq }) => seq > (opened?.seq ?? 0));
  return {
    call,
    session: decision.session,
    events,
    reasons: opened ? shownReasons(records, call, opened.gates) : [],
    raised_by: sessions.get(decision.session)?.raised_by.filter(({ seq }) => seq < decided) ?? [],
    grants: names.map((name) => ({
      name,
      deciding: name === decision.grant,
      file: policy.grants.find(({ grant }) => grant.name === name)?.file,
    })),
  };
}
