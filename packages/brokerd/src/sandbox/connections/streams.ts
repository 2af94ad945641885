import type { PreparedCall, UrlTarget } from "../../policy/call.ts";
import { decide, type Question } from "../../policy/decide.ts";
import type { Rule } from "../../policy/rule.ts";
import { approvedRule } from "../../policy/unwritten.ts";

/** The connections that may still be open: one example for each destination and set of grants. */
export class Streams {
  readonly #examples = new Map<string, { call: PreparedCall; grants: string[] }>();

  /** `binding` is what the index has for the call. */
  add({ call, past }: Question, binding: readonly Rule[]): void {
    const approved = approvedRule(call, past, binding);
    const grants = (approved ? [...binding, approved] : binding).map(({ name }) => name);
    this.#examples.set(`${call.url?.href} ${grants}`, { call, grants });
  }

  all(): UrlTarget[] {
    return [...this.#examples.values()].map(({ call }) => call.url as UrlTarget);
  }

  /** Forgets and returns the destinations that no longer have the access by which they were opened. */
  takeRevoked(now: Omit<Question, "call">): UrlTarget[] {
    const revoked: UrlTarget[] = [];
    for (const [key, { call, grants }] of this.#examples) {
      const decision = decide({ ...now, call });
      if (decision.outcome === "allowed") continue;
      // A stream is not cut for the cap that it used up, the gate that it passed or the flag that it raised.
      const ownDoing =
        decision.outcome !== "denied" || ["cap_exceeded", "untrusted_session"].includes(decision.reason);
      if (ownDoing && grants.every((name) => decision.matched.some((rule) => rule.name === name))) continue;
      this.#examples.delete(key);
      revoked.push(call.url as UrlTarget);
    }
    return revoked;
  }
}
