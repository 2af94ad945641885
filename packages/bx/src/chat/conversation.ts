import { randomBytes } from "node:crypto";
import { printableJson, printableLine } from "@boxmaker/bxcore";
import { type LoopEvent, memoryTranscript, runTurn, type TurnEnd, type World } from "@boxmaker/loopd";
import type { Home } from "@boxmaker/servicekit";
import { paint } from "../terminal/colour.ts";
import { note, print } from "../terminal/output.ts";
import { putToPerson } from "./gate.ts";
import type { Keyboard } from "./keyboard.ts";
import { TurnView } from "./turn-view.ts";

/** What every conversation of one `bx chat` shares. */
export interface Chat {
  readonly home: Home;
  readonly world: Omit<World, "emit">;
  readonly keyboard: Keyboard | undefined;
  readonly maxSteps: number;
  readonly json: boolean;
}

/** One session and its transcript. The two begin together, so the label covers all that the model is sent. */
export class Conversation {
  readonly #chat: Chat;
  readonly #session: string;
  readonly #transcript = memoryTranscript();
  readonly #view = new TurnView();
  #gate: AbortController | undefined;

  constructor(chat: Chat, session = `chat-${randomBytes(4).toString("hex")}`) {
    this.#chat = chat;
    this.#session = session;
  }

  async say(text: string, stop: AbortController): Promise<TurnEnd> {
    const { world, maxSteps } = this.#chat;
    const transcript = this.#transcript;
    await transcript.append({ role: "user", text });
    return runTurn(
      { ...world, emit: (event) => this.#onEvent(event, stop) },
      { session: this.#session, cwd: process.cwd(), transcript, maxSteps, signal: stop.signal },
    );
  }

  #onEvent(event: LoopEvent, stop: AbortController): void {
    const { home, keyboard, json } = this.#chat;
    // The loop is silent while a request waits, so any event means that this one no longer does.
    this.#gate?.abort();
    this.#gate = undefined;

    if (json) print(printableJson(event));
    else this.#view.show(event);

    if (event.type === "pending") {
      this.#gate = new AbortController();
      const cancelTurn = (): void => stop.abort("SIGINT");
      void putToPerson(event.request, { home, keyboard, json, signal: this.#gate.signal, cancelTurn });
    } else if (event.type === "end" && event.code && !json) {
      note(`${paint("red", `stopped (${event.code}):`, process.stderr)} ${printableLine(event.message)}`);
    }
  }
}
