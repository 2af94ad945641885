import type { LookupAddress } from "node:dns";
import { isIP } from "node:net";
import { SandboxManager } from "@anthropic-ai/sandbox-runtime";
import type { Addresses } from "../../contract.ts";
import { type Destination, destinationOf, keyOf } from "./destination.ts";
import { liveConfig } from "./library-config.ts";

type Resolved = (error: Error | null, addresses: LookupAddress[]) => void;

/** Has the proxy dial the addresses that brokerd checked. It looks up no name itself, so none can be re-pointed. */
export class AddressBook {
  readonly #byName = new Map<string, readonly string[]>();
  /** By destination, its private addresses as `allowedDomains` spells them. */
  readonly #private = new Map<string, string[]>();

  enter(to: Destination, { all, private: listed }: Addresses): void {
    this.#byName.set(to.host, all);
    const entries = listed.map((address) => keyOf(destinationOf(address, to.port)));
    if (entries.join() === (this.#private.get(keyOf(to)) ?? []).join()) return;
    this.#private.set(keyOf(to), entries);
    this.publish();
  }

  forget(to: Destination): void {
    if (this.#private.delete(keyOf(to))) this.publish();
  }

  publish(): void {
    const config = liveConfig();
    const network = { ...config.network, allowedDomains: [...this.#private.values()].flat() };
    // The address guard reads it. Not enumerable, since the library clones the rest and a function has no clone.
    Object.defineProperty(network, "resolve", { value: this.#resolve });
    SandboxManager.updateConfig({ ...config, network });
    // The address guard has taken its copy. Left in the list, these would also be admitted unasked.
    liveConfig().network.allowedDomains = [];
  }

  readonly #resolve = (name: string, _options: unknown, done: Resolved): void => {
    const addresses = (this.#byName.get(name) ?? []).map((address) => ({ address, family: isIP(address) }));
    setImmediate(done, null, addresses);
  };
}
