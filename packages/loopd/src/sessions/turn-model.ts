import type { LoopEvent, ModelKey } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { unlessAborted } from "../loop/world.ts";
import { connectModel } from "../model/connect.ts";
import { baseUrl, type Endpoint, readKeyFile, resolveEndpoint, stricterLimit } from "../model/endpoint.ts";
import type { Model } from "../model/model.ts";
import type { Setup } from "../transcript/entries.ts";

/** The model of one turn. A client's key lives here and nowhere else, and goes when the turn ends. */
export class TurnModel {
  readonly #home: Home;
  readonly #setup: Setup;
  readonly #emit: (event: LoopEvent) => void;
  readonly #supplied = Promise.withResolvers<string>();
  #key: string | undefined;
  #connected: Promise<{ endpoint: Endpoint; model: Model }> | undefined;

  constructor(home: Home, setup: Setup, emit: (event: LoopEvent) => void) {
    this.#home = home;
    this.#setup = setup;
    this.#emit = emit;
  }

  /** Returns whether the key is one that this turn was started with, by its URL. */
  supply({ url, value }: ModelKey): boolean {
    if (!this.#setup.keyed || baseUrl(url) !== this.#setup.model.url) return false;
    this.#key ??= value;
    this.#supplied.resolve(value);
    return true;
  }

  connect(): Promise<{ endpoint: Endpoint; model: Model }> {
    this.#connected ??= this.#connect();
    return this.#connected;
  }

  async #connect(): Promise<{ endpoint: Endpoint; model: Model }> {
    const now = await resolveEndpoint(this.#home, this.#setup.model);
    // A resumed turn keeps its limit even if `[model]` has since been pointed at another server.
    const endpoint = { ...now, maxTaint: stricterLimit(now.maxTaint, this.#setup.maxTaint) };
    // The key is first needed here, so calls at a gate go on without it.
    let connected: Promise<Model> | undefined;
    const respond: Model["respond"] = async (request, onDelta, signal) => {
      connected ??= this.#keyFor(endpoint, signal).then((key) => connectModel(endpoint, key));
      return (await connected).respond(request, onDelta, signal);
    };
    return { endpoint, model: { respond } };
  }

  async #keyFor({ url, keyFile }: Endpoint, signal: AbortSignal): Promise<string | undefined> {
    if (this.#key) return this.#key;
    if (keyFile) return readKeyFile(this.#home, keyFile);
    if (!this.#setup.keyed) return undefined;
    this.#emit({ type: "waiting", for: "key", url });
    const key = await unlessAborted(this.#supplied.promise, signal);
    this.#emit({ type: "resumed", after: "key" });
    return key;
  }
}
