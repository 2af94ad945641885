import { entryOf, type Step } from "./pattern-tree.ts";
import type { Rule } from "./rule.ts";

/** With thousands of grants a decision's time goes to cache misses, so what they have in common is kept once. */
export class SharedParts {
  readonly #copies = new Map<string, unknown>();

  rule(rule: Rule): Rule {
    return {
      ...rule,
      mode: this.#one(rule.mode),
      maxTaint: this.#one(rule.maxTaint),
      whenUntrusted: this.#one(rule.whenUntrusted),
      label: this.#one(rule.label),
    };
  }

  /** Wildcards with the same source match the same segments, so they share one compiled expression. */
  steps(steps: readonly Step[]): Step[] {
    return steps.map((step) => (typeof step === "symbol" ? step : this.#one(step)));
  }

  #one<Part>(part: Part): Part {
    return entryOf(this.#copies, JSON.stringify(part), () => part) as Part;
  }
}
