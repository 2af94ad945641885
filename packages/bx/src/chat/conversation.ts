import { randomUUID } from "node:crypto";
import {
  type ConversationView,
  type ModelChoice,
  messageOf,
  printableLine,
  type SendMessage,
  type TurnEnd,
  type TurnRef,
} from "@boxmaker/bxcore";
import { resolveEndpoint } from "@boxmaker/loopd";
import { usageError } from "../exit.ts";
import { sendWords } from "../services/words.ts";
import { note } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { attend, type Seat } from "./attend.ts";
import { startServices } from "./loop-link.ts";
import { keyFor } from "./model-key.ts";
import { TurnView } from "./turn-view.ts";

/** What every conversation of one `bx chat` shares. */
export interface Chat extends Seat {
  readonly model: ModelChoice;
  readonly limits: Pick<SendMessage, "max_steps" | "max_tokens">;
}

interface LastTurn extends TurnRef {
  readonly underWay: boolean;
}

/** One session at loopd. A turn's result is absent if the person left while it went on. */
export class Conversation {
  readonly #chat: Chat;
  readonly #view = new TurnView();
  /** Absent until loopd has named it. */
  #session: string | undefined;

  constructor(chat: Chat, session?: string) {
    this.#chat = chat;
    this.#session = session;
  }

  get session(): string | undefined {
    return this.#session;
  }

  async lastTurn(): Promise<LastTurn | undefined> {
    if (this.#session === undefined) return undefined;
    const { session, status, turn, parent } = await this.#start();
    if (parent) throw usageError(`session ${session} is a child; use --session ${parent}`);
    return turn === undefined ? undefined : { session, turn, underWay: status !== "idle" };
  }

  /** Shows a turn from its beginning, and follows it if it is under way. */
  attach({ session, turn, underWay }: LastTurn, stop: AbortController): Promise<TurnEnd | undefined> {
    note(
      underWay
        ? `Session ${session} has a turn under way. Ctrl-C cancels it.`
        : `The last turn of ${session}:`,
    );
    return attend(this.#chat, this.#view, { session, turn }, stop);
  }

  async say(words: Pick<SendMessage, "text" | "piped">, stop: AbortController): Promise<TurnEnd | undefined> {
    const { home, link, model, limits } = this.#chat;
    const key = keyFor(await resolveEndpoint(home, model), process.env);
    const { session } = await this.#start();
    if (words.text !== undefined) {
      // Without them the turn only asks more often.
      await sendWords(home, session, words.text).catch((error) => {
        note(`These words will not vouch: ${printableLine(messageOf(error))}`);
      });
    }
    if (stop.signal.aborted) return undefined;
    const message = { id: randomUUID(), ...words, cwd: process.cwd(), model, key, ...limits };
    const turn = await link.ask((loop) => loop.send(session, message));
    return attend(this.#chat, this.#view, turn, stop);
  }

  async #start(): Promise<ConversationView> {
    await startServices(this.#chat.home);
    const view = await this.#chat.link.ask((loop) =>
      withProgress("Reading the transcript", () => loop.start({ session: this.#session })),
    );
    this.#session = view.session;
    return view;
  }
}
