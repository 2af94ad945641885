// Law 8: reasons are evidence, never authority. They are written here and read here, and only to be shown.
import { CONNECT, type Gate, type RequestOpened, type ShownReason, type StateEvent } from "@boxmaker/bxcore";
import { describe, find, writeRecord } from "@boxmaker/gatereason";
import type { Permitted } from "../calls/judge.ts";
import type { Ledger } from "../ledger/ledger.ts";

const MAX_AMOUNT = 2n ** 63n - 1n;

type Reason = ReturnType<typeof find>[number];
type Written = Parameters<typeof writeRecord>[0]["reasons"][number];

export function recordReasons(ledger: Ledger, { intent, decision }: Permitted, separated: boolean): void {
  const { session, call, tool } = intent;
  const rises = decision.gates.includes("taint") ? ledger.folds.sessions.get(session)?.raised_by : undefined;
  const cause = rises?.find(({ untrusted }) => untrusted);
  const reasons = decision.caps.fired.map(
    ({ rule, why, total }): Written => ({
      kind: "cap",
      rule: rule.cap.name,
      action: rule.cap.action,
      why,
      currency: rule.currency,
      amount: total === undefined ? undefined : `${total < MAX_AMOUNT ? total : MAX_AMOUNT}`,
      limit: `${rule.limit}`,
    }),
  );
  if (cause) reasons.push(taintReason(cause));
  const { name, bytes } = writeRecord({ call, at: new Date().toISOString(), separated, reasons });
  ledger.record({ type: "gate_reason", session, call, tool, name, record: Buffer.from(bytes).toString() });
}

/** Reasons travel further than arguments do, so a URL goes without its query and fragment. */
function taintReason({ tool, call, source = tool, seq }: StateEvent): Written {
  const ref = call === "#input" ? "input" : `tool:${tool}/${call}`;
  return {
    kind: "taint",
    source: source.replace(/^([^/?#][^?#]*)[?#].*/s, "$1").toWellFormed(),
    ref,
    pos: seq,
  };
}

export function shownReasons(
  records: readonly { name: string; record: string }[],
  call: string,
  gates: readonly Gate[],
  tell: (reason: Reason) => string = describe,
): ShownReason[] {
  const stored = records.map(({ name, record }) => ({ name, bytes: Buffer.from(record) }));
  return gates.flatMap((gate) =>
    find(stored, gate === "own" ? call : `${call}#taint`).map((reason) => ({
      gate,
      kind: reason.kind,
      text: tell(reason),
    })),
  );
}

const OF_A_SECRET_SESSION: Record<ShownReason["kind"], string> = {
  taint: "the session read untrusted content; which is left out, since the session is secret",
  cap: "a cap fired; its figures are left out, since the session is secret",
  conflict: "the recorded reasons disagree",
};

/** A host leaves with the decision that reached it. A file's path and the rest of an address do not. */
function hostRead(ref: string, source: string): string {
  if (ref.startsWith(`tool:${CONNECT}/`)) return /^[\w.:[\]-]+$/.test(source) ? source : "";
  return (ref.startsWith("tool:fetch/") && URL.parse(source)?.host) || "";
}

/** Whether a grant shows the amount of each cap that fired. A total gives the amount away. */
export function showsTotals({ decision }: Permitted, show: ReadonlySet<string>): boolean {
  const { fired } = decision.caps;
  const isShown = (path: string | undefined): boolean => !path || show.has(path.split(".", 1)[0] as string);
  return fired.length > 0 && fired.every(({ rule }) => isShown(rule.cap.amount));
}

/** They say no more than the request's other fields do. In a secret session the model may have spelled a secret in any part. */
export function reasonsThatLeave(
  { call, gates, show_totals }: RequestOpened,
  records: readonly { name: string; record: string }[],
  secret: boolean,
): ShownReason[] {
  return shownReasons(records, call, gates, (reason) => {
    if (secret) return OF_A_SECRET_SESSION[reason.kind];
    if (reason.kind === "taint") return describe({ ...reason, source: hostRead(reason.ref, reason.source) });
    return describe(reason.kind === "cap" && !show_totals ? { ...reason, amount: undefined } : reason);
  });
}
