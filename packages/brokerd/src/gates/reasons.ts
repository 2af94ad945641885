// Law 8: reasons are evidence, never authority. They are written here and read here, and only to be shown.
import type { Gate, ShownReason, StateEvent } from "@boxmaker/bxcore";
import { describe, find, writeRecord } from "@boxmaker/gatereason";
import type { Permitted } from "../calls/judge.ts";
import type { Ledger } from "../ledger/ledger.ts";

const MAX_AMOUNT = 2n ** 63n - 1n;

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
): ShownReason[] {
  const stored = records.map(({ name, record }) => ({ name, bytes: Buffer.from(record) }));
  return gates.flatMap((gate) =>
    find(stored, gate === "own" ? call : `${call}#taint`).map((reason) => ({
      gate,
      kind: reason.kind,
      text: describe(reason),
    })),
  );
}

const OF_A_SECRET_SESSION: Record<ShownReason["kind"], string> = {
  taint: "the session read untrusted content; which is left out, since the session is secret",
  cap: "a cap fired; its figures are left out, since the session is secret",
  conflict: "the recorded reasons disagree",
};

/** A model chose a taint reason's source and a cap's amount, and in a secret session may have spelled a secret in them. */
export function reasonsThatLeave(reasons: ShownReason[], secret: boolean): ShownReason[] {
  return secret ? reasons.map((reason) => ({ ...reason, text: OF_A_SECRET_SESSION[reason.kind] })) : reasons;
}
