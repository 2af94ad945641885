import type { History } from "../transcript/history.ts";

const USUAL_TOKENS_PER_BYTE = 1 / 4;
/** The rest is left for the reply, and for error in the estimate. */
const FULL_SHARE = 0.8;
/** A history smaller than this is not what fills the context, and a summary would gain little. */
const WORTH_COMPACTING_SHARE = 0.25;
/** A request that overflowed is taken to have been at least this much of the window. */
const OVERFLOW_SHARE = 1.3;
/** For the results of one step together. */
const RESULTS_SHARE = 0.25;
const PAGE_CHARACTERS = { least: 400, most: 32_000 };

/** How full a model's context is: by the server's last count where there is one, and otherwise by size. */
export class Gauge {
  readonly #history: History;
  /** The system prompt and the tools, which every request holds. */
  readonly #fixedBytes: number;
  #window: number;
  #tokensPerByte = USUAL_TOKENS_PER_BYTE;

  constructor(history: History, windowTokens: number, fixedBytes = 0) {
    this.#history = history;
    this.#window = windowTokens;
    this.#fixedBytes = fixedBytes;
  }

  /** The size of the next request. */
  get tokens(): number {
    const { bytes, counted } = this.#history;
    const estimate = this.estimate(this.#fixedBytes + bytes);
    return counted ? Math.max(estimate, counted.tokens + this.estimate(bytes - counted.bytes)) : estimate;
  }

  get full(): boolean {
    const history = this.tokens - this.estimate(this.#fixedBytes);
    return this.tokens > this.#window * FULL_SHARE && history > this.#window * WORTH_COMPACTING_SHARE;
  }

  get windowBytes(): number {
    return this.#window / this.#tokensPerByte;
  }

  /** What the window leaves for messages. */
  get roomBytes(): number {
    return Math.max(this.windowBytes - this.#fixedBytes, 0);
  }

  estimate(bytes: number): number {
    return Math.ceil(bytes * this.#tokensPerByte);
  }

  /** How much the model is shown of each of so many results. */
  pageCharacters(results = 1): number {
    const share = Math.floor((this.roomBytes * RESULTS_SHARE) / results);
    return Math.min(Math.max(share, PAGE_CHARACTERS.least), PAGE_CHARACTERS.most);
  }

  /** The server refused the next request as too long, so the window or the estimate was wrong. */
  overflowed(statedWindow: number | undefined): void {
    const tokens = this.tokens;
    this.#window = Math.min(this.#window, statedWindow ?? tokens / OVERFLOW_SHARE);
    const least = Math.max(tokens, this.#window * OVERFLOW_SHARE);
    this.#tokensPerByte = least / (this.#fixedBytes + this.#history.bytes);
  }
}
