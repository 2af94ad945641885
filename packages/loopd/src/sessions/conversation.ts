import { statSync } from "node:fs";
import { BoxError, type ConversationView, type FollowedEvent, type SendMessage } from "@boxmaker/bxcore";
import { Gauge } from "../context/gauge.ts";
import { cutAt } from "../context/pages.ts";
import { baseUrl, type Endpoint } from "../model/endpoint.ts";
import type { Setup } from "../transcript/entries.ts";
import { Transcript } from "../transcript/transcript.ts";
import { linesSeen } from "./feed.ts";
import { type Host, LiveTurn } from "./live-turn.ts";
import { replay } from "./replay.ts";
import { viewOf } from "./view.ts";

/** One session's transcript, and the one turn that may be running on it. */
export class Conversation {
  readonly #host: Host;
  readonly #transcript: Transcript;
  #live: LiveTurn | undefined;
  /** Resolves when the newest turn's entry is on disk. */
  #recorded: Promise<void> | undefined;
  #mark: string | undefined;

  /** Throws `transcript_damaged`. */
  constructor(host: Host, session: string) {
    this.#host = host;
    this.#transcript = new Transcript(host.home.sessions, session);
    this.#mark = this.#markOfFile();
  }

  get running(): boolean {
    return this.#live?.running ?? false;
  }

  /** The file is not what is in memory: a write failed, here or in a child, or a person has moved or changed it. */
  get stale(): boolean {
    if (this.running) return false;
    const { failed, history } = this.#transcript;
    const brokenOff = this.#live !== undefined && !history.turn?.end;
    return failed || brokenOff || this.#mark !== this.#markOfFile();
  }

  /** A child's turn is not resumed here: its parent's turn does that. */
  get resumable(): boolean {
    const { turn } = this.#transcript.history;
    return turn?.setup !== undefined && !turn.end && !this.#live;
  }

  view(): ConversationView {
    const { session, file, history } = this.#transcript;
    return viewOf(session, file, history, this.#live?.feed.waiting);
  }

  resume(): void {
    const setup = this.#transcript.history.turn?.setup;
    if (setup && this.resumable) this.#run(setup).feed.publish({ type: "resumed", after: "restart" });
  }

  knows(turn: string): boolean {
    return this.#transcript.history.turns.has(turn);
  }

  /** Resolves once the turn is on disk. */
  async send(message: SendMessage, endpoint: Endpoint): Promise<void> {
    if (this.knows(message.id)) return this.sendAgain(message);
    const transcript = this.#transcript;
    const { session, history } = transcript;
    if (history.parent) {
      throw new BoxError("invalid_request", `session ${session} is a child; talk to ${history.parent}`);
    }
    if (this.running) {
      const remedy = `bx chat --session ${session} attaches to it`;
      throw new BoxError("turn_in_progress", `session ${session} has a turn under way; ${remedy}`);
    }
    const { id, text, piped, key } = message;
    const setup = setupOf(message, endpoint);
    const shown = cutAt(piped ?? "", new Gauge(history, endpoint.contextTokens).pageCharacters());
    try {
      transcript.begin();
      transcript.append({ type: "turn", id, at: new Date().toISOString(), setup, text, piped, shown });
    } catch (error) {
      transcript.close();
      throw error;
    }
    this.#recorded = transcript.sync();
    const live = this.#run(setup, this.#recorded);
    if (key) live.supplyKey(key);
    await this.#recorded;
  }

  async sendAgain({ id, text, piped, key }: SendMessage): Promise<void> {
    const place = this.#transcript.history.turns.get(id)?.place;
    const first = place && this.#transcript.entryAt(place);
    if (first?.type !== "turn" || first.text !== text || first.piped !== piped) {
      throw new BoxError("invalid_request", `turn ${id} was sent with other words; use a new id`);
    }
    if (key) this.live(id)?.supplyKey(key);
    await this.#recorded;
  }

  /** The turn, if this process runs it or was the last to. Throws if the session has no such turn. */
  live(turn: string): LiveTurn | undefined {
    if (!this.knows(turn)) {
      throw new BoxError("not_found", `session ${this.#transcript.session} has no turn ${turn}`);
    }
    return this.#live?.feed.turn === turn ? this.#live : undefined;
  }

  follow(
    turn: string,
    after: string,
    signal: AbortSignal,
  ): AsyncIterable<FollowedEvent[]> | FollowedEvent[][] {
    const transcript = this.#transcript;
    const feed = this.live(turn)?.feed;
    return (
      feed?.follow(after, signal) ?? [replay(transcript, turn, linesSeen(after), transcript.history.lines)]
    );
  }

  async suspend(): Promise<void> {
    await this.#live?.suspend();
  }

  #run(setup: Setup, ready?: Promise<void>): LiveTurn {
    this.#live = new LiveTurn(this.#host, this.#transcript, setup, ready);
    void this.#live.done.then(() => {
      this.#mark = this.#markOfFile();
    });
    return this.#live;
  }

  #markOfFile(): string | undefined {
    const stats = statSync(this.#transcript.file, { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  }
}

function setupOf({ cwd, key, max_steps, max_tokens }: SendMessage, endpoint: Endpoint): Setup {
  const { url, model, api, maxTaint, maxSteps, maxTokens } = endpoint;
  if (key && baseUrl(key.url) !== url) {
    throw new BoxError("invalid_request", `the key is for another endpoint than ${url}, so nothing was sent`);
  }
  const limits = { steps: max_steps ?? maxSteps, tokens: max_tokens ?? maxTokens };
  return { cwd, model: { url, model, api }, maxTaint, keyed: key !== undefined, limits };
}
