import {
  type AccessEvent,
  type AuditEvent,
  printableJson,
  printableLine,
  type SandboxEvent,
  stateOf,
} from "@boxmaker/bxcore";
import { describe, find } from "@boxmaker/gatereason";
import { formatOpening } from "../terminal/access.ts";
import { paint } from "../terminal/colour.ts";
import { formatSigners, nameGates } from "../terminal/gates.ts";
import { count, pad } from "../terminal/layout.ts";
import { summariseCall } from "../terminal/request.ts";
import { formatOutcome, formatState } from "../terminal/state.ts";
import { formatScope } from "../terminal/stops.ts";
import { formatTime } from "../terminal/time.ts";
import { briefMarks } from "./marks.ts";

/** The log is streamed, so its columns cannot be measured first. */
const WIDTHS = { seq: 5, session: 12, word: 10, tool: 10 };

/** One line of `bx log`. A decision ends with its call's id, for `bx why`. */
export function formatEvent(event: AuditEvent): string {
  const [word, rest] = describeEvent(event);
  const session = ("session" in event && event.session) || "";
  const tool = ("tool" in event && event.tool) || "";
  return [
    paint("dim", `${String(event.seq).padStart(WIDTHS.seq)}  ${formatTime(event.time)}`),
    pad(printableLine(session), WIDTHS.session),
    pad(word, WIDTHS.word),
    pad(printableLine(tool), WIDTHS.tool),
    event.type === "decision" ? `${rest}  ${paint("dim", printableLine(event.call))}` : rest,
  ].join("  ");
}

/** What happened in a word, and the rest in a phrase. Both are printable. */
export function describeEvent(event: AuditEvent): [word: string, rest: string] {
  switch (event.type) {
    case "decision": {
      const grant = event.tool === "request_access" ? undefined : event.grant;
      const ground = event.reason ?? (grant && `grant ${printableLine(grant)}`);
      const revision = event.revision ? [`revision ${event.revision}`] : [];
      const grounds = [...(ground ? [ground] : []), ...revision, ...briefMarks(event)].join("; ");
      return [formatOutcome(event.outcome), `${summariseCall(event)}${grounds && ` (${grounds})`}`];
    }
    case "result":
      return event.reason
        ? [paint("red", "failed"), event.reason]
        : ["result", `${count(event.bytes, "byte")}, ${formatState(stateOf(event.label))}`];
    case "state":
      return [
        "raised",
        `to ${formatState(event)}${event.source ? ` by ${printableJson(event.source)}` : ""}`,
      ];
    case "request": {
      const status =
        event.status === "open"
          ? `opened at ${nameGates(event.gates)}${event.opens ? `, for the host ${printableLine(event.opens)}` : ""}`
          : event.status;
      return ["request", `${printableLine(event.request)} ${status}`];
    }
    case "approval": {
      const word = event.verdict === "approved" ? paint("green", "approved") : paint("red", "refused");
      const reason = event.reason ? `: ${printableJson(event.reason)}` : "";
      const where = event.review ? " at the team's console" : "";
      const signed =
        !event.review && event.signatures?.length ? `, signed by ${formatSigners(event.signatures)}` : "";
      const kept = event.remember ? ", with its destinations remembered" : "";
      const term = event.term ? ` (${event.term})` : "";
      const what = `${printableLine(event.request)}${term} at ${nameGates(event.gates)}`;
      return [word, `${what} by ${printableLine(event.by)}${where}${signed}${kept}${reason}`];
    }
    case "gate_reason": {
      const records = [{ name: event.name, bytes: Buffer.from(event.record) }];
      const reasons = [event.call, `${event.call}#taint`].flatMap((subject) => find(records, subject));
      return ["reasons", printableLine(reasons.map(describe).join("; ")) || "none beyond its grants"];
    }
    case "words":
      return ["words", "typed by the person, and kept as hashes for vouching"];
    case "switch":
      return [
        event.action === "stop" ? paint("red", "stopped") : paint("green", "resumed"),
        `${formatScope(event.session)} by ${printableLine(event.by)}`,
      ];
    case "file":
      return event.action === "trusted"
        ? ["trusted", `${printableJson(event.path)} by ${printableLine(event.by ?? "")}`]
        : [
            "labelled",
            `${printableJson(event.path)}${event.tree ? " and all in it" : ""} as ${formatState(stateOf(event.label))}`,
          ];
    case "sandbox":
      return ["sandbox", describeSandbox(event)];
    case "access":
      return describeAccess(event);
    case "memory": {
      const notes = event.notes ? printableLine(event.notes.join(", ")) : count(event.count, "note");
      return ["memory", `${event.action} ${notes} by ${printableLine(event.by)}`];
    }
    case "pin": {
      const what = `${count(event.pins.length, "description")} of the server ${printableLine(event.server)}`;
      return ["pinned", `${what}, ${event.by ? `accepted by ${printableLine(event.by)}` : "at first sight"}`];
    }
    case "policy":
      return event.reason
        ? [paint("red", "policy"), `${event.reason}: every call is denied`]
        : [
            "policy",
            `${count(event.grants, "grant")} loaded${event.revision ? `, under the team's revision ${event.revision}` : ""}`,
          ];
    case "recovery": {
      const what = `${count(event.bytes, "byte")} (${event.cause})`;
      return [paint("yellow", "recovery"), `${what} moved to ${printableLine(event.kept_in)}`];
    }
  }
}

function describeSandbox({
  action,
  sandbox,
  writable,
  label,
  set_aside: setAside = [],
}: SandboxEvent): string {
  const name = printableLine(sandbox);
  const paths = (list: readonly string[]): string => list.map((path) => printableJson(path)).join(", ");
  const moved = setAside.length > 0 ? `; set aside, since they would run outside: ${paths(setAside)}` : "";
  if (action === "ended") return `${name} ended${moved}`;
  return `${name} runs; what changes in ${paths(writable) || "its home"} becomes ${formatState(stateOf(label))}${moved}`;
}

function describeAccess({
  action,
  grant,
  host,
  term,
  session,
  by,
}: AccessEvent): [word: string, rest: string] {
  const named = `(grant ${printableLine(grant)})`;
  if (action === "granted")
    return [
      paint("green", "opened"),
      `${formatOpening(host, term, session)}, by ${printableLine(by)} ${named}`,
    ];
  const cause =
    action === "used" ? "the command that it was opened for has ended" : `revoked by ${printableLine(by)}`;
  return ["closed", `${printableLine(host)}: ${cause} ${named}`];
}
