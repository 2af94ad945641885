import { type CallReply, printableJson, printableLine, type State } from "@boxmaker/bxcore";
import type { LoopEvent } from "@boxmaker/loopd";
import { paint } from "../terminal/colour.ts";
import { count, shorten } from "../terminal/layout.ts";
import { print } from "../terminal/output.ts";
import { quote } from "../terminal/quote.ts";
import { formatOutcome, formatState } from "../terminal/state.ts";
import { StreamedQuote } from "./streamed-quote.ts";

const PIPE_COLUMNS = 200;
const MAX_TOOL_NAME_CHARACTERS = 24;
const MAX_DETAIL_CHARACTERS = 600;

/** Shows a session's events in words. Whatever a model or a tool wrote is behind a gutter, or cut to one row. */
export class TurnView {
  readonly #text = new StreamedQuote();
  #label: string | undefined;
  #thinking = false;

  show(event: LoopEvent): void {
    if (event.type === "reasoning" && this.#thinking) return;
    this.#thinking = event.type === "reasoning";
    process.stdout.write(event.type === "text" ? this.#text.add(event.text) : this.#text.end());
    if (event.type === "reasoning") print(paint("dim", "  thinking…"));
    else if (event.type === "state") this.showLabel(event.session, event.state);
    else if (event.type === "call") print(formatCall(event.tool, event.arguments));
    else if (event.type === "outcome") print(formatReply(event));
    else if (event.type === "malformed") {
      print(`${paint("yellow", "●")} malformed output, sent back to the model${detail(event.problem)}`);
    }
  }

  /** Prints nothing if the label is as it was last shown. */
  showLabel(session: string, state: State): void {
    const label = formatState(state);
    if (this.#label === undefined) print(`${paint("dim", `session ${session} is`)} ${label}`);
    else if (label !== this.#label) print(`  ${paint("dim", "the session is now")} ${label}`);
    this.#label = label;
  }
}

function formatCall(tool: string, given: unknown): string {
  const name = shorten(printableLine(tool), MAX_TOOL_NAME_CHARACTERS);
  const spelled = printableJson(given);
  const columns = (process.stdout.columns || PIPE_COLUMNS) - "●  ".length;
  // A row that wrapped would put the model's text at the left edge. Only some scripts are twice as wide.
  const room = /[\u1100-\uffff]/.test(tool + spelled) ? Math.floor(columns / 2) : columns;
  return `${paint("cyan", "●")} ${paint("bold", name)} ${shorten(spelled, Math.max(room - name.length, 1))}`;
}

function formatReply({ outcome, call, reason, detail: words, result }: CallReply): string {
  const verdict = `  ${formatOutcome(outcome)}`;
  if (reason === undefined) {
    return verdict + paint("dim", `, returned ${count(Buffer.byteLength(result?.content ?? ""), "byte")}`);
  }
  if (outcome === "allowed") {
    return `${verdict}, but ${paint("red", "failed")}: ${reason}${detail(result?.content ?? words)}`;
  }
  return `${verdict}: ${reason} ${paint("dim", `(call ${call})`)}${detail(words)}`;
}

function detail(text: string | undefined): string {
  return text ? `\n${quote(shorten(text, MAX_DETAIL_CHARACTERS), "  ")}` : "";
}
