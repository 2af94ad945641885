import { CLEAN, join, type Label, type TurnEnd } from "@boxmaker/bxcore";
import { firstPage } from "../context/pages.ts";
import { type Entry, PIPED_LABEL, type ResultEntry, type Setup, type TurnEntry } from "./entries.ts";
import type { Place } from "./lines.ts";
import { type AssistantMessage, bytesOf, type Message, notice, type ToolCall } from "./messages.ts";
import { openingOf } from "./opening.ts";

const TITLE_CHARACTERS = 80;

/** Where the newest turn stands. It is all that a restart needs in order to go on. */
export interface TurnState {
  readonly id: string;
  readonly setup?: Setup;
  /** What was asked. Compaction keeps it word for word. */
  readonly prompt?: Message;
  readonly piped: boolean;
  /** With the children that have finished. */
  readonly spent: { steps: number; tokens: number };
  /** The child session of each `delegate` call that has started one. */
  readonly children: Map<string, string>;
  unusableInARow: number;
  /** The model's last words, once it has finished. */
  answer?: string;
  /** A call that may or may not have taken effect. */
  unknown?: ToolCall;
  /** A call has met the stop switch. */
  stopped?: boolean;
  cancelled?: boolean;
  end?: TurnEnd;
}

/** A fold over a transcript's entries. Applying one takes no longer as the history grows. */
export class History {
  lines = 0;
  label: Label = CLEAN;
  parent: string | undefined;
  title: string | undefined;
  /** A model has spoken in this session, so brokerd ought to know it. */
  hasPast = false;
  turn: TurnState | undefined;
  /** By id: each turn's entry, how many lines come before it, and its checksum. */
  readonly turns = new Map<string, { place: Place; after: number; crc: number }>();
  /** By id: the entries whose text the model was shown only in part. */
  readonly cut = new Map<string, Place>();
  /** What the model is sent, and its size. */
  messages: Message[] = [];
  bytes = 0;
  /** The server's last count of the context, and `bytes` at that time. */
  counted: { tokens: number; bytes: number } | undefined;
  #step: { calls: readonly ToolCall[]; answers: Map<string, Message>; problem?: string } | undefined;

  /** The calls of the model's last reply that have no result yet. */
  get openCalls(): ToolCall[] {
    return this.#step?.calls.filter(({ id }) => !this.#step?.answers.has(id)) ?? [];
  }

  apply(entry: Entry, place: Place, crc: number): void {
    if (entry.type === "session") this.parent = entry.parent;
    else if (entry.type === "label") this.label = join(this.label, entry.label);
    else if (entry.type === "turn") this.#beginTurn(entry, place, crc);
    else if (this.turn) this.#advance(this.turn, entry, place);
    this.lines++;
  }

  #advance(turn: TurnState, entry: Entry, place: Place): void {
    if (entry.type === "reply") {
      turn.spent.steps++;
      turn.spent.tokens += entry.tokens;
      if (entry.message) this.#push(entry.message);
      if (entry.counted) this.counted = { tokens: entry.tokens, bytes: this.bytes };
      this.#beginStep(turn, entry.message, entry.problem);
    } else if (entry.type === "compaction") {
      turn.spent.tokens += entry.tokens;
      // Where only a transcript's last part is parsed, an earlier compaction may have kept more than is here.
      const dropped = Math.max(this.messages.length - entry.kept, 0);
      this.messages = [...entry.opening, ...this.messages.slice(dropped)];
      this.bytes = bytesOf(this.messages);
      this.counted = undefined;
    } else if (entry.type === "result") this.#answer(turn, entry, place);
    else if (entry.type === "child") turn.children.set(entry.call, entry.session);
    else if (entry.type === "cancel") turn.cancelled = true;
    else if (entry.type === "end") turn.end = entry;
  }

  #beginTurn(entry: TurnEntry, place: Place, crc: number): void {
    const { id, setup, text, task, shown } = entry;
    const piped = entry.piped !== undefined;
    const { material, prompt } = openingOf(entry);
    for (const message of [material, prompt]) if (message) this.#push(message);
    if (piped) this.label = join(this.label, PIPED_LABEL);
    if (shown !== undefined) this.cut.set(id, place);
    this.title ??= (text ?? task)?.slice(0, TITLE_CHARACTERS).toWellFormed();
    this.turns.set(id, { place, after: this.lines, crc });
    const spent = { steps: 0, tokens: 0 };
    this.turn = { id, setup, prompt, piped, spent, children: new Map(), unusableInARow: 0 };
  }

  #beginStep(turn: TurnState, message: AssistantMessage | undefined, problem: string | undefined): void {
    const calls = message?.calls ?? [];
    this.hasPast = true;
    turn.unusableInARow = calls.some((call) => !call.problem) ? 0 : turn.unusableInARow + 1;
    if (calls.length === 0 && !problem) turn.answer = message?.text;
    this.#step = { calls, answers: new Map(), problem };
    this.#closeStep();
  }

  #answer(
    turn: TurnState,
    { call: id, content, shown, failed, reply, spent }: ResultEntry,
    place: Place,
  ): void {
    const call = this.#step?.calls.find((open) => open.id === id);
    if (!call) return;
    turn.spent.steps += spent?.steps ?? 0;
    turn.spent.tokens += spent?.tokens ?? 0;
    if (reply?.reason === "outcome_unknown") turn.unknown ??= call;
    if (reply?.reason === "stopped") turn.stopped = true;
    if (shown !== undefined) this.cut.set(id, place);
    const seen = firstPage(id, content, shown);
    this.#step?.answers.set(id, { role: "tool", call: id, tool: call.tool, content: seen, failed });
    this.#closeStep();
  }

  /** Results are written as they come, and the model reads them in the order of its calls. */
  #closeStep(): void {
    if (!this.#step || this.#step.answers.size < this.#step.calls.length) return;
    const { calls, answers, problem } = this.#step;
    for (const { id } of calls) this.#push(answers.get(id) as Message);
    if (problem) this.#push(notice(`Error: ${problem}`));
    this.#step = undefined;
  }

  #push(message: Message): void {
    this.messages.push(message);
    this.bytes += bytesOf(message);
  }
}
