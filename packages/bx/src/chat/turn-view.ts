import {
  type CallReply,
  DELEGATE,
  type LoopEvent,
  printableJson,
  printableLine,
  type State,
} from "@boxmaker/bxcore";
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
  /** By session, as last shown. */
  readonly #labels = new Map<string, string>();
  /** The row of each call that has no outcome yet. */
  readonly #rows = new Map<string, string>();
  /** The call whose row is the last thing on the screen. */
  #lastCall: string | undefined;
  #child: string | undefined;
  #thinking = false;

  show(event: LoopEvent): void {
    const streamed = event.type === "text" || event.type === "reasoning";
    // Children speak at the same time. A child's answer is shown whole, as its call's outcome.
    if (streamed && event.child) return;
    if (event.type === "reasoning" && this.#thinking) return;
    this.#thinking = event.type === "reasoning";
    if (event.type !== "text") process.stdout.write(this.#text.end());
    if (event.child !== this.#child) {
      print(paint("dim", event.child ? `in child ${printableLine(event.child)}:` : "back in the session:"));
      this.#child = event.child;
      this.#lastCall = undefined;
    }
    if (event.type === "text") process.stdout.write(this.#text.add(event.text));
    else if (event.type === "state") this.#showLabel(event.session, event.state);
    else if (event.type === "call") this.#showCall(event.call, formatCall(event.tool, event.arguments));
    else if (event.type === "outcome") this.#showOutcome(event);
    else {
      const news = formatNews(event);
      if (news) print(news);
    }
  }

  #showLabel(session: string, state: State): void {
    const [label, shown] = [formatState(state), this.#labels.get(session)];
    if (shown === undefined) print(`${paint("dim", `session ${printableLine(session)} is`)} ${label}`);
    else if (label !== shown) print(`  ${paint("dim", "the session is now")} ${label}`);
    this.#labels.set(session, label);
  }

  #showCall(call: string, row: string): void {
    if (call !== this.#lastCall) print(row);
    this.#rows.set(call, row);
    this.#lastCall = call;
  }

  /** Calls run side by side, so an outcome repeats its call's row unless that is just above. */
  #showOutcome(reply: CallReply & { tool: string }): void {
    this.#showCall(reply.call, this.#rows.get(reply.call) ?? formatCall(reply.tool, "…"));
    print(
      formatReply(reply) + (reply.tool === DELEGATE && !reply.reason ? detail(reply.result?.content) : ""),
    );
    this.#rows.delete(reply.call);
    this.#lastCall = undefined;
  }
}

function formatNews(event: LoopEvent): string | undefined {
  const mark = paint("yellow", "●");
  switch (event.type) {
    case "reasoning":
      return paint("dim", "  thinking…");
    case "malformed":
      return `${mark} malformed output, sent back to the model${detail(event.problem)}`;
    case "retry":
      return `${mark} trying again in ${(event.delay_ms / 1000).toFixed(1)} s${detail(event.message)}`;
    case "warning":
      return `${mark} ${event.code}${detail(event.message)}`;
    case "compacted":
      return paint(
        "dim",
        `  summarised older messages: about ${count(event.before, "token")}, now ${count(event.after, "token")}`,
      );
    case "waiting":
      return `${mark} waiting for ${event.for === "key" ? "the API key" : "brokerd"}`;
    case "resumed":
      return paint(
        "dim",
        event.after === "restart" ? "  loopd restarted, and the turn goes on" : "  going on",
      );
    default:
      return undefined;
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
