import {
  type Json,
  type JsonObject,
  printableJson,
  printableLine,
  type RequestView,
  type Spellings,
  type StateEvent,
  type Term,
} from "@boxmaker/bxcore";
import { DEFAULT_TERM, formatOpening, formatOrigin, formatWish } from "./access.ts";
import { paint } from "./colour.ts";
import { formatGate, formatReasons, quorumField } from "./gates.ts";
import { count, type Field, fields, shorten } from "./layout.ts";
import { quote } from "./quote.ts";
import { formatState } from "./state.ts";
import { formatMoment } from "./time.ts";

/** A longer value goes behind a gutter, where it cannot wrap into a line that looks like ours. */
const MAX_INLINE_CHARACTERS = 56;
const MAX_SUMMARY_CHARACTERS = 72;

/** What a person reads before a yes. Nothing is cut, so give it a view from `AdminClient.request`. */
export function formatRequest(
  view: RequestView,
  stream?: NodeJS.WriteStream,
  term: Term = DEFAULT_TERM,
): string {
  const { hop, target, opens, origin } = view;
  const wish = opens && formatWish(view, stream);
  const facts = fields([
    ["yes opens", opens && paint("yellow", formatOpening(opens, term, view.session))],
    ["from", origin && formatOrigin(origin)],
    ["session", `${printableLine(view.session)} (${formatState(view.state)})`],
    ["call", printableLine(view.call)],
    ["target", target && printableJson(target) + (hop ? `, after ${count(hop, "redirect")}` : "")],
    ["gates", wish ? undefined : view.gates.map((gate) => formatGate(gate, view.approved.includes(gate)))],
    ["because", formatReasons(view.reasons)],
    quorumField(view),
    ["grants", wish ? undefined : view.grants.map(printableLine).join(", ")],
    ["run by", opens || origin ? undefined : formatRunner(view.runner)],
    ["deadline", formatMoment(view.expires)],
    spelledField(view.spelled),
  ]);
  const title = `Request ${printableLine(view.id)}: ${printableLine(view.tool)}`;
  return [paint("bold", title), facts, wish || formatArguments(view.arguments, view.abridged, stream)].join(
    "\n",
  );
}

/** What the arguments, once parsed, no longer show. A tool that parses the text itself may see just that. */
export function spelledField(spelled: Spellings = {}): Field {
  const lines = Object.entries(spelled).map(([pointer, text]) =>
    text === null
      ? `${paint("yellow", "warning:")} ${printableJson(pointer)} is given more than once; the last is shown`
      : `${printableJson(pointer)} is written ${printableLine(text)}`,
  );
  return ["as sent", lines];
}

export function formatRunner(runner: RequestView["runner"]): string {
  return runner === "broker" ? "the broker" : "the caller, outside the broker";
}

/** The read that raised a session. */
export function formatRead({ tool, source, call }: StateEvent): string {
  const what = source === undefined ? "" : ` ${printableJson(source)}`;
  return `${printableLine(tool)}${what} ${paint("dim", `(call ${printableLine(call)})`)}`;
}

export function formatArguments(given: JsonObject, abridged = false, stream?: NodeJS.WriteStream): string {
  const members = Object.entries(given).map(([name, value]) => formatArgument(name, value, stream));
  const note = abridged ? " (large values by size and hash)" : members.length === 0 ? " (none)" : "";
  return [`  ${paint("dim", `arguments${note}`)}`, ...members].join("\n");
}

function formatArgument(name: string, value: Json, stream?: NodeJS.WriteStream): string {
  const label = `    ${/^[\w-]{1,40}$/.test(name) ? name : printableJson(name)}:`;
  if (typeof value === "string" && value.includes("\n")) {
    const ending = value.endsWith("\n") ? "" : " (no line end after the last line)";
    return `${label}${paint("dim", ending)}\n${quote(value, "      ", stream)}`;
  }
  const inline = printableJson(value);
  if (inline.length <= MAX_INLINE_CHARACTERS) return `${label} ${inline}`;
  return `${label}\n${quote(printableJson(value, 2), "      ", stream)}`;
}

/** A call on part of a line, for lists. It may be cut, so it is never what a person approves. */
export function summariseCall(call: { tool: string; arguments: JsonObject; target?: string }): string {
  return shorten(
    printableJson(gistOf(call.tool, call.arguments, call.target) ?? call.arguments),
    MAX_SUMMARY_CHARACTERS,
  );
}

function gistOf(tool: string, given: JsonObject, target?: string): Json | undefined {
  const { command, host, port, method, path, url } = given;
  if (tool === "shell" && command) return command;
  if (tool === "request_access" && host) return host;
  if (tool === "connect" && typeof host === "string" && typeof port === "number") {
    const readable = typeof method === "string" && typeof path === "string";
    return readable ? `${method} ${host}:${port}${path}` : `${host}:${port}`;
  }
  return target ?? path ?? url;
}
