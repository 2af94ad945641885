import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import { matchesDomainPattern } from "@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js";
import type { Answer, Attempt, Layout } from "../../contract.ts";
import { type Destination, destinationOf, keyOf } from "./destination.ts";
import { type Hooks, liveConfig } from "./library-config.ts";
import { Streams } from "./streams.ts";

const YES: Answer = { allow: true };

/** Turns the library's callbacks into attempts, and carries out brokerd's answers. */
export class Checkpoint {
  readonly #ask: (attempt: Attempt) => Promise<Answer>;
  readonly #streams = new Streams();
  /** Destinations with a `host` yes. */
  readonly #admitted = new Set<string>();
  /** SOCKS tunnels that have their yes, and that the library is about to bring to `admit`. */
  readonly #decided = new Set<string>();
  /** By destination, the private addresses at which it may be dialled, as `allowedDomains` spells them. */
  readonly #addresses = new Map<string, string[]>();
  #broker: string | undefined;
  #unterminated: readonly string[] = [];

  constructor(ask: (attempt: Attempt) => Promise<Answer>) {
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
    if (this.#streams.inRequest) return true;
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
      if (!info?.target || info.requestTarget === undefined) return { action: "deny" };
      const to = destinationOf(info.target.host, info.target.port);
      const path = info.requestTarget.replace(/\?.*/s, "");
      const answer = await this.#decide({
        ...to,
        stage: "request",
        method,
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
    if (this.#addresses.delete(keyOf(to))) this.#publishAddresses();
    this.#streams.cut(to);
  }

  #isUnterminated({ host }: Destination): boolean {
    return this.#unterminated.some((pattern) => matchesDomainPattern(host, pattern));
  }

  async #decide(attempt: Attempt): Promise<Answer> {
    const key = keyOf(attempt);
    if (key === this.#broker) return YES;
    const answer = await this.#ask(attempt);
    if (answer.allow && answer.addresses) {
      const entries = answer.addresses.map((address) => keyOf(destinationOf(address, attempt.port)));
      if (entries.join() !== (this.#addresses.get(key) ?? []).join()) {
        this.#addresses.set(key, entries);
        this.#publishAddresses();
      }
    }
    return answer;
  }

  #publishAddresses(): void {
    const config = liveConfig();
    const allowedDomains = [...this.#addresses.values()].flat();
    SandboxManager.updateConfig({ ...config, network: { ...config.network, allowedDomains } });
    // The address guard has taken its copy. Left in the list, these would also be admitted unasked.
    liveConfig().network.allowedDomains = [];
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
