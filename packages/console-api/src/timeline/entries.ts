// A session's story, as the page tells it. Pure.
import {
  type AuditEvent,
  Code,
  type DecisionEvent,
  Gate,
  Outcome,
  type RequestOpened,
  ShownReason,
  type StateEvent,
  stateShape,
  Term,
  Verdict,
} from "@boxmaker/bxcore";
import { describe, find } from "@boxmaker/gatereason";
import { z } from "zod";

const MAX_TARGET_CHARS = 1000;
/** The arguments that say best what a call was aimed at. */
const AIMS = ["path", "url", "host", "command", "query", "question", "text"];

const place = { seq: z.int(), time: z.string(), call: z.string(), tool: z.string() };

const Call = z.object({
  type: z.literal("call"),
  ...place,
  outcome: Outcome,
  target: z.string().nullable(),
  reason: Code.nullable(),
  grant: z.string().nullable(),
  request: z.string().nullable(),
  sandbox: z.string().nullable(),
  ...stateShape,
  count: z.int().describe("How many like connections in a row it stands for, being the first of them"),
});

export const Rise = z.object({
  type: z.literal("rise"),
  ...place,
  ...stateShape,
  source: z.string().nullable(),
});
export type Rise = z.infer<typeof Rise>;

const Reason = ShownReason.extend({
  read: z.object({ seq: z.int(), call: z.string() }).nullable().describe("The rise behind it, among `rises`"),
});

export const Entry = z.discriminatedUnion("type", [
  Call,
  Rise,
  z.object({
    type: z.literal("gate"),
    ...place,
    request: z.string(),
    target: z.string().nullable(),
    gates: z.array(Gate),
    reasons: z.array(Reason),
  }),
  z.object({
    type: z.literal("review"),
    ...place,
    request: z.string(),
    verdict: Verdict,
    gates: z.array(Gate),
    by: z.string(),
    reason: z.string().nullable(),
    term: Term.nullable(),
  }),
  z.object({ type: z.literal("failure"), ...place, reason: Code }),
]);
export type Entry = z.infer<typeof Entry>;

const placeOf = ({ seq, time, call, tool }: Pick<Entry, keyof typeof place>) => ({ seq, time, call, tool });

export function targetOf({ target, arguments: args }: DecisionEvent | RequestOpened): string | null {
  const aim = target ?? AIMS.map((name) => args[name]).find((value) => typeof value === "string");
  if (aim === undefined) return null;
  return aim.length > MAX_TARGET_CHARS ? `${aim.slice(0, MAX_TARGET_CHARS - 1)}…` : aim;
}

/** A session's clean start is logged as a state too. */
export function isRise({ taint, untrusted }: StateEvent): boolean {
  return taint !== "public" || untrusted;
}

export function riseOf(event: StateEvent): Rise {
  const { taint, untrusted, source = null } = event;
  return { type: "rise", ...placeOf(event), taint, untrusted, source };
}

/** `next` is the event after the request, which holds its reasons. Law 8: they are only shown. */
export function reasonsOf(
  { call, gates }: RequestOpened,
  next: AuditEvent | undefined,
  rises: readonly Rise[] = [],
): z.infer<typeof Reason>[] {
  const records = next?.type === "gate_reason" ? [{ name: next.name, bytes: Buffer.from(next.record) }] : [];
  return gates.flatMap((gate) =>
    find(records, gate === "own" ? call : `${call}#taint`).map((reason) => {
      const rise = rises.find(({ seq }) => reason.kind === "taint" && seq === reason.pos);
      const read = rise ? { seq: rise.seq, call: rise.call } : null;
      return { gate, kind: reason.kind, text: describe(reason), read };
    }),
  );
}

export function entryOf(
  event: AuditEvent,
  next: AuditEvent | undefined,
  rises: readonly Rise[],
): Entry | undefined {
  if (event.type === "state") return isRise(event) ? riseOf(event) : undefined;
  if (event.type === "result" && event.reason)
    return { type: "failure", ...placeOf(event), reason: event.reason };
  if (event.type === "decision") {
    const { outcome, reason = null, grant = null, request = null, taint, untrusted } = event;
    const said = { outcome, reason, grant, request, taint, untrusted, count: 1 };
    const sandbox = event.origin?.sandbox ?? null;
    return { type: "call", ...placeOf(event), ...said, target: targetOf(event), sandbox };
  }
  if (event.type === "request" && event.status === "open") {
    const { request, gates } = event;
    const reasons = reasonsOf(event, next, rises);
    return { type: "gate", ...placeOf(event), request, target: targetOf(event), gates, reasons };
  }
  if (event.type !== "approval") return undefined;
  const { request, verdict, gates, by, reason = null, term = null } = event;
  return { type: "review", ...placeOf(event), request, verdict, gates, by, reason, term };
}
