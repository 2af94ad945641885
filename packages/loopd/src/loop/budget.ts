import { BoxError } from "@boxmaker/bxcore";
import type { Spending } from "../transcript/entries.ts";

/** What a turn may spend. Its children draw on the same one. */
export class Budget {
  readonly spent = { steps: 0, tokens: 0 };
  readonly #limits: Spending;
  /** Requests under way, so that children side by side cannot each take the last step. */
  #reservedSteps = 0;

  constructor(limits: Spending) {
    this.#limits = limits;
  }

  spend({ steps, tokens }: Spending): void {
    this.spent.steps += steps;
    this.spent.tokens += tokens;
  }

  /** Throws `limit_reached`, or holds one step until the result is disposed of. */
  reserveStep(): Disposable {
    const { steps, tokens } = this.#limits;
    if (this.spent.steps + this.#reservedSteps >= steps) throw reached(`step limit of ${steps}`);
    if (this.spent.tokens >= tokens) throw reached(`token limit of ${tokens}`);
    this.#reservedSteps++;
    return { [Symbol.dispose]: () => void this.#reservedSteps-- };
  }
}

function reached(limit: string): BoxError {
  return new BoxError("limit_reached", `the model had not finished at the ${limit}`);
}
