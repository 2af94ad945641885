import type { EventEmitter } from "node:events";
import { matchesDomainPattern } from "@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js";
import type { Answer, Attempt, Layout } from "../../contract.ts";
import { AddressBook } from "./address-book.ts";
import { type Destination, destinationOf, keyOf } from "./destination.ts";
import { type Hooks, liveConfig } from "./library-config.ts";
import { otherMethods } from "./methods.ts";
import type { Streams } from "./streams.ts";

const YES: Answer = { allow: true };

/** `client` emits `close` if whoever asked has gone. */
export type Ask = (attempt: Attempt, client: EventEmitter | undefined) => Promise<Answer>;

/** Turns the library's callbacks into attempts, and carries out brokerd's answers. */
export class Checkpoint {
  readonly addresses = new AddressBook();
  readonly #ask: Ask;
  readonly #streams: Streams;
  /** Destinations with a `host` yes. */
  readonly #admitted = new Set<string>();
  /** SOCKS tunnels that have their yes, and that the library is about to bring to `admit`. */
  readonly #decided = new Set<string>();
  #broker: string | undefined;
  #unterminated: readonly string[] = [];

  constructor(ask: Ask, streams: Streams) {
    this.#streams = streams;
    this.#ask = ask;
  }

  follow({ brokerUrl, tunnel }: Layout): void {
    const url = new URL(brokerUrl);
    this.#broker = keyOf(destinationOf(url.hostname, Number(url.port || 80)));
    this.#unterminated = tunnel;
  }

  /** The library's first question about a connection. It does not say which kind. */
  readonly admit = async (asked: { host: string; port: number | undefined }): Promise<true | Refusal> => {
    // Plain HTTP is decided as a request, whose denial can carry a reason.
    if (this.#streams.response) return true;
    const to = destinationOf(asked.host, asked.port ?? 0);
    if (this.#decided.delete(keyOf(to))) return true;
    if (!this.#admitted.has(keyOf(to))) {
      const answer = await this.#decide({ ...to, stage: "host" });
      if (!answer.allow) return answer;
      this.#admitted.add(keyOf(to));
    }
    if (!this.#isUnterminated(to)) return true;
    const answer = await this.#decide({ ...to, stage: "tunnel" });
    if (!answer.allow) return answer;
    await exemptOnce(to.host);
    return true;
  };

  readonly hooks: Hooks = {
    filterRequest: async ({ method, url }, info) => {
      if (!info?.target || info.requestTarget === undefined || !info.rawHeaders) return { action: "deny" };
      const to = destinationOf(info.target.host, info.target.port);
      const path = info.requestTarget.replace(/\?.*/s, "");
      const alsoAs = otherMethods(method, info.rawHeaders);
      const answer = await this.#decide({
        ...to,
        stage: "request",
        method,
        alsoAs: alsoAs.length > 0 ? alsoAs : undefined,
        path,
        secure: url.startsWith("https:"),
      });
      if (!answer.allow) return { action: "deny", reason: answer.reason };
      this.#streams.noteRequest(to);
      return { action: "allow", setHeaders: answer.headers };
    },
    ruleCallbacks: {
      ask: async ({ about, host, port }) => {
        // A request comes here only after `filterRequest` has allowed it.
        if (about === "request") return true;
        const to = destinationOf(host, port);
        const answer = await this.#decide({ ...to, stage: "tunnel" });
        if (!answer.allow) return answer.reason;
        (this.#isUnterminated(to) ? this.#decided : this.#admitted).add(keyOf(to));
        return true;
      },
    },
  };

  cut(host: string, port: number): void {
    const to = destinationOf(host, port);
    this.#admitted.delete(keyOf(to));
    this.addresses.forget(to);
    this.#streams.cut(to);
  }

  #isUnterminated({ host }: Destination): boolean {
    return this.#unterminated.some((pattern) => matchesDomainPattern(host, pattern));
  }

  async #decide(attempt: Attempt): Promise<Answer> {
    if (keyOf(attempt) === this.#broker) return YES;
    const answer = await this.#ask(attempt, attempt.stage === "request" ? this.#streams.response : undefined);
    if (answer.allow && answer.addresses) this.addresses.enter(attempt, answer.addresses);
    return answer;
  }
}

type Refusal = Extract<Answer, { allow: false }>;

/**
 * Leaves the caller's CONNECT unterminated. The library refuses a standing exemption beside a rule on methods, so
 * this one lasts from one immediate to the next, between which only the caller's continuation runs.
 */
function exemptOnce(host: string): Promise<void> {
  return new Promise((resolve) => {
    setImmediate(() => {
      liveConfig().network.tlsTerminate = { excludeDomains: [host] };
      resolve();
    });
    setImmediate(() => {
      liveConfig().network.tlsTerminate = {};
    });
  });
}
