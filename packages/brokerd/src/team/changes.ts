// What of a request's life may leave the machine. Members are picked one by one, never spread.
import {
  type AuditEvent,
  type JsonObject,
  MAX_SHOWN_CHARS,
  type RequestChange,
  type RequestOpened,
  type SharedRequest,
} from "@boxmaker/bxcore";
import { reasonsThatLeave } from "../gates/reasons.ts";
import { destinationOf, type IsNamed, kindOf, sandboxOf } from "./records.ts";

const PLAIN_NAME = /^[a-z_][\w.-]{0,39}$/i;
const MAX_LISTED = 64;

/** `next` gives the event after this one, which for a new request holds its reasons. */
export function changesOf(
  event: AuditEvent,
  next: () => AuditEvent | undefined,
  isNamed: IsNamed,
): RequestChange[] {
  if (!("request" in event) || event.request === undefined) return [];
  const { request, time } = event;
  if (event.type === "approval") {
    const { verdict, gates, by, term = null, review = null, signatures = [] } = event;
    const signers = signatures.map(({ gate, approver }) => ({ gate, name: approver }));
    const reviewed: RequestChange = {
      type: "reviewed",
      request,
      time,
      verdict,
      gates,
      by,
      signers,
      term,
      review,
    };
    return verdict === "denied" || event.passed
      ? [reviewed, { type: "closed", request, time, as: verdict }]
      : [reviewed];
  }
  if (event.type === "decision") {
    // A cancelled call's request says next why it has closed.
    if (event.outcome === "pending" || event.reason === "cancelled") return [];
    const as =
      event.outcome === "allowed" ? "withdrawn" : event.reason === "request_expired" ? "expired" : "denied";
    return [{ type: "closed", request, time, as }];
  }
  if (event.status !== "open")
    return [{ type: "closed", request, time, as: event.status === "answered" ? "withdrawn" : event.status }];
  const record = next();
  return [{ type: "opened", request: share(event, record?.type === "gate_reason" ? [record] : [], isNamed) }];
}

export function share(
  opened: RequestOpened,
  records: readonly { name: string; record: string }[],
  isNamed: IsNamed,
): SharedRequest {
  const { request, version, session, tool, gates, taint, untrusted, time, expires } = opened;
  const secret = taint === "secret";
  const { host: _host, reason, ...others } = opened.arguments;
  const asks = tool === "request_access";
  const names = Object.keys(asks ? others : opened.arguments);
  const shown = secret ? {} : shownOf(opened);
  const withheld = names.filter((name) => !Object.hasOwn(shown, name));
  return {
    id: request,
    version,
    replaces: opened.replaces ?? null,
    sandbox: sandboxOf(opened),
    session,
    program: opened.origin?.program ?? null,
    tool: kindOf(opened, isNamed),
    destination: destinationOf(opened),
    opens: opened.opens !== undefined,
    agent_reason: asks && !secret && typeof reason === "string" ? reason.slice(0, 1000) : null,
    notes: notesOn(opened),
    reasons: reasonsThatLeave(opened, records, secret).slice(0, MAX_LISTED),
    shown,
    withheld: secret ? [] : withheld.filter((name) => PLAIN_NAME.test(name)).slice(0, MAX_LISTED),
    withheld_count: secret ? 0 : withheld.length,
    at_machine: secret,
    gates,
    quorums: (opened.quorums ?? []).map(({ gate, need, of, team }) => ({
      gate,
      need,
      of: of.map(({ name }) => ({ name })),
      team,
    })),
    separate: opened.separate ?? false,
    grants: opened.grants.slice(0, MAX_LISTED),
    taint,
    untrusted,
    revision: opened.revision ?? 0,
    opened: time,
    expires,
  };
}

/** A value is shown whole or not at all, and a number as it was written. */
function shownOf({ arguments: args, show = [], spelled = {}, held }: RequestOpened): JsonObject {
  const entries = Object.entries(args).flatMap(([name, value]) => {
    const pointer = `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
    const abridged = held && typeof value === "object" && value !== null && "sha256" in value;
    const unsure =
      spelled[pointer] === null || Object.keys(spelled).some((inner) => inner.startsWith(`${pointer}/`));
    if (!show.includes(name) || abridged || unsure || JSON.stringify(value).length > MAX_SHOWN_CHARS)
      return [];
    return [[name, spelled[pointer] ?? value] as const];
  });
  return Object.fromEntries(entries);
}

function notesOn({ tool, arguments: args, hop, taint, quorums = [] }: RequestOpened): string[] {
  const notes = [
    tool === "request_access" &&
      args.reason === undefined &&
      "The agent gave no reason. A denied connection drafts such a request.",
    hop !== undefined && "The call was redirected here.",
    taint === "secret" && "The session has read a secret, so this is decided at the machine.",
    quorums.some(({ team }) => !team) && "A local grant asks for signatures, which are given at the machine.",
  ];
  return notes.filter((note) => note !== false);
}
