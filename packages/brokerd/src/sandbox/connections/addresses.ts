import { isIP } from "node:net";
import { hostOfAddress, isPrivateHost } from "../../policy/address.ts";
import type { Question } from "../../policy/decide.ts";
import { leadsToConsole, mayDial } from "../../policy/reach.ts";
import type { Resolver } from "../../tools/web/addresses.ts";
import type { Addresses } from "../contract.ts";

const KEEP_MS = 10_000;
const MAX_NAMES = 1000;

/** Looks at where an allowed name leads. The proxy dials what was checked here. */
export class AddressCheck {
  readonly #resolve: Resolver;
  readonly #known = new Map<string, { addresses: Promise<string[]>; untilMs: number }>();

  constructor(resolve: Resolver) {
    this.#resolve = resolve;
  }

  /** The addresses that may be dialled; `undefined` if it must be refused, and `unresolved` if nothing can be checked. */
  async dialable(question: Question): Promise<Addresses | "unresolved" | undefined> {
    const host = question.call.url?.host as string;
    if (host.startsWith("[") || isIP(host)) return { all: [], private: [] };
    const addresses = await this.#addressesOf(host);
    if (addresses.length === 0) return "unresolved";
    const isPrivate = (address: string): boolean => isPrivateHost(hostOfAddress(address) ?? "localhost");
    const refused = addresses.filter((address) => !mayDial(question, address));
    if (refused.length > 0 && (refused.length === addresses.length || !refused.every(isPrivate)))
      return undefined;
    const all = addresses.filter((address) => !refused.includes(address));
    return { all, private: all.filter(isPrivate) };
  }

  async leadsToConsole(question: Question): Promise<boolean> {
    const addresses = await this.#addressesOf(question.call.url?.host as string);
    return addresses.some((address) => leadsToConsole(question, address));
  }

  #addressesOf(host: string): Promise<string[]> {
    const known = this.#known.get(host);
    if (known && known.untilMs > Date.now()) return known.addresses;
    if (this.#known.size >= MAX_NAMES) this.#known.clear();
    const addresses = this.#resolve(host).then(
      (found) => found.map(({ address }) => address),
      () => {
        this.#known.delete(host);
        return [];
      },
    );
    this.#known.set(host, { addresses, untilMs: Date.now() + KEEP_MS });
    return addresses;
  }
}
