import type { AccessEvent, Json } from "@boxmaker/bxcore";
import { usedOf } from "../ledger/cap-book.ts";
import type { Folds } from "../ledger/folds.ts";
import type { Past } from "../policy/past.ts";

/** One session's view of the folds. It looks nothing up until it is asked. */
export class SessionPast implements Past {
  readonly #folds: Folds;
  readonly #session: string;
  readonly #sandbox: string | undefined;

  constructor(folds: Folds, session: string, sandbox?: string) {
    this.#folds = folds;
    this.#session = session;
    this.#sandbox = sandbox;
  }

  rootSession(): string {
    return this.#folds.rootOf(this.#session);
  }

  used(counter: string, sinceMs?: number): bigint {
    return usedOf(this.#folds.caps.counters.get(counter), sinceMs);
  }

  typed(tokens: readonly string[]): boolean {
    return this.#folds.vouches.typed(this.#session, tokens);
  }

  opened(host: string, port: number): AccessEvent | undefined {
    return this.#folds.access.find(host, port, () => this.#folds.lineOf(this.#session), this.#sandbox);
  }

  approved(tool: string, argument: string, value: Json): boolean {
    return this.#folds.vouches.approved(this.#session, tool, argument, value);
  }
}
