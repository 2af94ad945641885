import { KindCap, KindConflict, KindTaint, type Reason, type RecordedReason } from "./reason.ts";
import { type Body, knownReasons, readRecord, type StoredRecord } from "./record.ts";
import { shownText } from "./text.ts";

const MAX_REASONS = 64;
const INSTANCE = /^(?:([^#]+)#taint|(node:(?:iter:\d+:)?[^:#]+):taint)$/;

/** The call that `subject` is an escalation instance of, if it is one. */
function escalatedCall(subject: string): string | undefined {
  const [, call, node] = INSTANCE.exec(subject) ?? [];
  return call ?? node;
}

function bodiesFor(records: Iterable<StoredRecord>, call: string): Body[] {
  const bodies: Body[] = [];
  for (const record of records) {
    const body = readRecord(record);
    if (body?.call === call) bodies.push(body);
  }
  return bodies;
}

function shown(reason: RecordedReason, at: string): Reason {
  return reason.kind === KindTaint
    ? { ...reason, source: shownText(reason.source), ref: shownText(reason.ref), at }
    : { ...reason, rule: shownText(reason.rule), currency: shownText(reason.currency), at };
}

/** Why `subject` is gated: cap reasons for a call's own gate, taint reasons for an escalation instance. */
export function find(records: Iterable<StoredRecord>, subject: string): Reason[] {
  const escalated = escalatedCall(subject);
  const bodies = bodiesFor(records, escalated ?? subject);
  const [body] = bodies;
  if (body === undefined) return [];
  // Any of them could be the planted one, so none is preferred.
  const accounts = new Set(bodies.map(({ at, reasons }) => JSON.stringify([at, reasons])));
  if (accounts.size > 1) return [{ kind: KindConflict }];
  return knownReasons(body)
    .filter(({ kind }) => kind === (escalated === undefined ? KindCap : KindTaint))
    .slice(0, MAX_REASONS)
    .map((reason) => shown(reason, shownText(body.at)));
}

/** Whether to say that an instance needs other approvers than the call's own gate. For display only. */
export function separated(records: Iterable<StoredRecord>, subject: string): boolean {
  const call = escalatedCall(subject);
  const bodies = call === undefined ? [] : bodiesFor(records, call);
  return bodies.length > 0 && bodies.every((body) => body.separated);
}
