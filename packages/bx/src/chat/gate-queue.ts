import type { LoopEvent } from "@boxmaker/bxcore";
import { type GateOptions, putToPerson } from "./gate.ts";

/** Puts waiting requests to the person one at a time, and holds back other events while a question is up. */
export class GateQueue {
  readonly #options: Omit<GateOptions, "signal">;
  readonly #show: (event: LoopEvent) => void;
  /** The request at which each call waits, oldest first. Identical calls share one. */
  readonly #waiting = new Map<string, string>();
  readonly #asked = new Set<string>();
  readonly #held: LoopEvent[] = [];
  #question: { request: string; over: AbortController } | undefined;

  constructor(options: Omit<GateOptions, "signal">, show: (event: LoopEvent) => void) {
    this.#options = options;
    this.#show = show;
  }

  take(event: LoopEvent): void {
    if (event.type === "pending") this.#waiting.set(event.call, event.request);
    else if (event.type === "outcome" || event.type === "delegated") this.#waiting.delete(event.call);
    else if (event.type === "end") this.#waiting.clear();
    this.#held.push(event);
    this.#advance();
  }

  /** Takes any question off the screen and asks no more. */
  close(): void {
    this.#waiting.clear();
    this.#advance();
  }

  #advance(): void {
    const requests = [...this.#waiting.values()];
    if (this.#question && !requests.includes(this.#question.request)) {
      this.#question.over.abort();
      this.#question = undefined;
    }
    if (this.#question && this.#options.keyboard) return;
    for (const event of this.#held.splice(0)) this.#show(event);
    const request = requests.find((id) => !this.#asked.has(id));
    if (request === undefined || this.#question) return;

    const question = { request, over: new AbortController() };
    this.#question = question;
    this.#asked.add(request);
    void putToPerson(request, { ...this.#options, signal: question.over.signal }).then(() => {
      if (this.#question === question) this.#question = undefined;
      this.#advance();
    });
  }
}
